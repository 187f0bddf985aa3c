/* plat.h with SDL2. Copy this file beside plat.h, then: cc sdl2.c $(sdl2-config --cflags --libs) && ./a.out */
#define PLAT_IMPLEMENTATION
#include "plat.h"

#include <SDL.h>

enum { WIDTH = 800, HEIGHT = 448, TILE = 32, PLATFORMS = 4 };
static const plat_rect platforms[PLATFORMS] = {
    {0, 416, 800, 32}, {224, 320, 128, 32}, {448, 240, 128, 32}, {672, 160, 128, 32}};

static void fill(SDL_Renderer *renderer, plat_rect rect, SDL_Color color) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){rect.x, rect.y, rect.w, rect.h});
}

static void update(plat_world *world, plat_id player, float seconds) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    float move = (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    plat_set_input(world, player, move, keys[SDL_SCANCODE_SPACE] ? PLAT_BUTTON_JUMP : 0);
    plat_advance(world, seconds);
    if (plat_get_rect(world, player).y > HEIGHT) plat_respawn(world, player, (plat_vec){64, 0});
}

static void draw(SDL_Renderer *renderer, const plat_world *world, plat_id player) {
    fill(renderer, (plat_rect){0, 0, WIDTH, HEIGHT}, (SDL_Color){28, 34, 66, 255});
    for (int i = 0; i < PLATFORMS; i++) fill(renderer, platforms[i], (SDL_Color){89, 100, 143, 255});
    fill(renderer, plat_get_draw_rect(world, player), (SDL_Color){255, 201, 64, 255});
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    (void)argc;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        SDL_Log("%s: %s", argv[0], SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Arrows run, Space jumps");

    plat_world_def def = plat_default_world(TILE);
    plat_world *world = plat_create(&def);
    for (int i = 0; i < PLATFORMS; i++) plat_add_box(world, platforms[i], NULL);
    plat_id player = plat_add_character(world, (plat_rect){64, 384, 24, TILE}, NULL, NULL);

    for (Uint64 last = SDL_GetPerformanceCounter(); !SDL_QuitRequested();) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT); /* the keyboard's state is all that this game reads */
        Uint64 now = SDL_GetPerformanceCounter();
        update(world, player, (float)(now - last) / (float)SDL_GetPerformanceFrequency());
        last = now;
        draw(renderer, world, player);
    }
    plat_destroy(world);
    SDL_Quit();
    return 0;
}
