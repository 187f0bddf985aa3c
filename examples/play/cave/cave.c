/* A game whose level, art and rules all come from files: it loads cave.level, draws it with SDL2 and plays it.
 *
 *     cc cave.c plat_level.c -DLEVEL_TMX $(pkg-config --cflags --libs SDL2_image) -lexpat -lcjson -lz -lm
 *     ./a.out cave.level
 *
 * Arrows move and Space jumps. A key opens the door that its property "opens" refers to. */
#define PLAT_IMPLEMENTATION
#include "plat_level.h"

#include <SDL.h>
#include <SDL_image.h>

enum { VIEW_WIDTH = 320, VIEW_HEIGHT = 192, WINDOW_SCALE = 3, MOST_PICTURES = 256 };

static SDL_Renderer *renderer;
static plat_level level;

/* ---- drawing ---- */

static SDL_Texture *load_texture(const char *picture, uint32_t key) {
    SDL_Surface *pixels = IMG_Load(picture);
    if (!pixels) return NULL;
    Uint32 clear = SDL_MapRGB(pixels->format, (Uint8)(key >> 16), (Uint8)(key >> 8), (Uint8)key);
    if (key) SDL_SetColorKey(pixels, SDL_TRUE, clear);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND); /* or a picture with no alpha would ignore opacity */
    SDL_FreeSurface(pixels);
    return texture;
}

/* Loads each picture once. */
static SDL_Texture *texture_of(const level_sprite *sprite) {
    const char *picture = sprite->picture;
    static const char *paths[MOST_PICTURES];
    static SDL_Texture *textures[MOST_PICTURES];
    for (int i = 0; picture && i < MOST_PICTURES; i++) {
        if (!paths[i]) {
            paths[i] = picture;
            textures[i] = load_texture(picture, sprite->color_key);
            if (!textures[i]) SDL_Log("%s", IMG_GetError());
        }
        if (SDL_strcmp(paths[i], picture) == 0) return textures[i];
    }
    return NULL;
}

static void draw_sprite(const level_sprite *sprite, void *user) {
    const plat_rect *view = user;
    SDL_Rect source = {(int)sprite->source.x, (int)sprite->source.y, (int)sprite->source.w, (int)sprite->source.h};
    SDL_FRect target = {sprite->target.x - view->x, sprite->target.y - view->y, sprite->target.w, sprite->target.h};
    bool flip_x = sprite->flips & PLAT_FLIP_X;
    bool flip_y = sprite->flips & PLAT_FLIP_Y;
    double degrees = sprite->degrees;
    if (sprite->flips & PLAT_FLIP_DIAGONAL) {
        /* SDL has no such flip, but a quarter turn with other flips is the same. */
        float lean = (target.w - target.h) / 2;
        target = (SDL_FRect){target.x + lean, target.y - lean, target.h, target.w};
        degrees += 90;
        flip_x = sprite->flips & PLAT_FLIP_Y;
        flip_y = !(sprite->flips & PLAT_FLIP_X);
    }
    SDL_RendererFlip flip = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_Texture *texture = texture_of(sprite);
    SDL_SetTextureAlphaMod(texture, (Uint8)(sprite->opacity * SDL_ALPHA_OPAQUE));
    SDL_RenderCopyExF(renderer, texture, &source, &target, degrees, NULL, flip);
}

/* The start object's picture is the hero's, so it goes where the character is. */
static void move_hero_sprite(void) {
    plat_rect body = plat_get_draw_rect(level.world, level.player);
    plat_rect now = plat_get_rect(level.world, level.player);
    plat_hit ground = plat_get_footing(level.world, level.player);
    float sink = ground.id ? ground.point.y - (now.y + now.h) : 0; /* on a slope, the box stands on one corner */
    for (level_object *object = level.objects; object; object = object->next) {
        level_sprite *sprite = object->sprite;
        if (object->role != LEVEL_START || !sprite) continue;
        sprite->target.x = body.x + (body.w - sprite->target.w) / 2;
        sprite->target.y = body.y + body.h + sink - sprite->target.h;
        sprite->flips = plat_get_character(level.world, level.player).facing < 0 ? PLAT_FLIP_X : 0;
    }
}

static void draw(plat_rect view) {
    uint32_t sky = level.maps->background;
    SDL_SetRenderDrawColor(renderer, (Uint8)(sky >> 16), (Uint8)(sky >> 8), (Uint8)sky, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    view.x = SDL_floorf(view.x); /* whole pixels leave no seams between tiles */
    view.y = SDL_floorf(view.y);
    move_hero_sprite();
    for (const level_layer *layer = level.layers; layer; layer = layer->next)
        plat_level_draw(&level, layer, view, draw_sprite, &view);
    SDL_RenderPresent(renderer);
}

/* ---- playing ---- */

static void collect(const plat_event *event) {
    const level_object *object = plat_level_object(&level, event->other);
    const level_property *opens = object ? level_find_property(object->properties, "opens") : NULL;
    if (opens && opens->object) {
        SDL_Log("The %s opens.", opens->object->name);
        plat_level_remove(&level, opens->object->shape, event->cell);
    }
    plat_level_remove(&level, event->other, event->cell);
}

/* Returns whether the goal was reached. */
static bool run_tick(void) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    unsigned buttons = 0;
    if (keys[SDL_SCANCODE_SPACE]) buttons |= PLAT_BUTTON_JUMP;
    if (keys[SDL_SCANCODE_UP]) buttons |= PLAT_BUTTON_UP;
    if (keys[SDL_SCANCODE_DOWN]) buttons |= PLAT_BUTTON_DOWN;
    plat_set_input(level.world, level.player, (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]), buttons);
    plat_level_step(&level);

    int count;
    const plat_event *events = plat_get_events(level.world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        if (event->type != PLAT_EVENT_ENTER) continue;
        if (event->tag == LEVEL_GOAL) return true;
        if (event->tag == LEVEL_COIN) collect(event);
        if (event->tag == LEVEL_HAZARD)
            plat_respawn(level.world, level.player, (plat_vec){level.start.x, level.start.y});
    }
    return false;
}

static void play(void) {
    plat_camera camera = plat_default_camera((plat_vec){VIEW_WIDTH, VIEW_HEIGHT});
    camera.room = level.bounds;
    bool won = false;
    for (Uint32 last = SDL_GetTicks(); !won && !SDL_QuitRequested(); SDL_Delay(1)) {
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        Uint32 now = SDL_GetTicks();
        float seconds = (float)(now - last) / 1000;
        last = now;
        for (int ticks = plat_ticks_due(level.world, seconds); ticks > 0 && !won; ticks--) won = run_tick();
        plat_rect body = plat_get_draw_rect(level.world, level.player);
        plat_camera_follow(&camera, (plat_vec){body.x, body.y}, (plat_vec){0, 0}, seconds);
        draw(plat_camera_view(&camera));
    }
    if (won) SDL_Log("You found the way out.");
}

int main(int argc, char **argv) {
    if (!plat_level_open(&level, argc > 1 ? argv[1] : "cave.level", NULL) || !level.player) {
        SDL_Log("%s", level.world ? "No rule says what is solid; open a .level file." : level.error);
        return 1;
    }
    SDL_Window *window = SDL_CreateWindow("plat.h cave", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          VIEW_WIDTH * WINDOW_SCALE, VIEW_HEIGHT * WINDOW_SCALE, SDL_WINDOW_RESIZABLE);
    renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_RenderSetLogicalSize(renderer, VIEW_WIDTH, VIEW_HEIGHT);
    play();
    plat_level_close(&level);
    SDL_Quit();
    return 0;
}
