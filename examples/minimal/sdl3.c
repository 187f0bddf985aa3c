/* plat.h with SDL3. Copy this file beside plat.h, then: cc sdl3.c $(pkg-config --cflags --libs sdl3) && ./a.out */
#define PLAT_IMPLEMENTATION
#include "plat.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

enum { WIDTH = 800, HEIGHT = 448, TILE = 32, PLATFORMS = 3, LIFT_TOP = 160, LIFT_BOTTOM = 416, LIFT_SPEED = 96 };
static const plat_rect platforms[PLATFORMS] = {{0, 416, 800, 32}, {224, 320, 128, 32}, {608, LIFT_TOP, 192, 32}};

static void fill(SDL_Renderer *renderer, plat_rect rect, SDL_Color color) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer, &(SDL_FRect){rect.x, rect.y, rect.w, rect.h});
}

/* The game's rules run once a tick, so the lift turns at the same places at any frame rate. */
static void tick(plat_world *world, plat_id player, plat_id lift) {
    const float lift_y = plat_get_rect(world, lift).y;
    if (lift_y >= LIFT_BOTTOM) plat_set_velocity(world, lift, (plat_vec){0, -LIFT_SPEED});
    if (lift_y <= LIFT_TOP) plat_set_velocity(world, lift, (plat_vec){0, LIFT_SPEED});
    plat_step(world);
    if (plat_get_rect(world, player).y > HEIGHT) plat_respawn(world, player, (plat_vec){64, 0});
}

static void update(plat_world *world, plat_id player, plat_id lift, float seconds) {
    const bool *keys = SDL_GetKeyboardState(NULL);
    const float move = (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    plat_set_input(world, player, move, keys[SDL_SCANCODE_SPACE] ? PLAT_BUTTON_JUMP : 0);
    for (int due = plat_ticks_due(world, seconds); due > 0; due--) tick(world, player, lift);
}

static void draw(SDL_Renderer *renderer, const plat_world *world, plat_id player, plat_id lift) {
    fill(renderer, (plat_rect){0, 0, WIDTH, HEIGHT}, (SDL_Color){28, 34, 66, 255});
    for (int i = 0; i < PLATFORMS; i++) fill(renderer, platforms[i], (SDL_Color){89, 100, 143, 255});
    fill(renderer, plat_get_draw_rect(world, lift), (SDL_Color){110, 231, 183, 255});
    fill(renderer, plat_get_draw_rect(world, player), (SDL_Color){255, 201, 64, 255});
    SDL_RenderPresent(renderer);
}

static bool quit_requested(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_EVENT_QUIT) return true;
    return false;
}

int main(int argc, char **argv) {
    (void)argc;
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("Arrows run, Space jumps", WIDTH, HEIGHT, 0, &window, &renderer)) {
        SDL_Log("%s: %s", argv[0], SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    const plat_world_def def = plat_default_world(TILE);
    plat_world *world = plat_create(&def);
    for (int i = 0; i < PLATFORMS; i++) plat_add_box(world, platforms[i], NULL);
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    const plat_id lift = plat_add_box(world, (plat_rect){464, LIFT_BOTTOM, 96, 12}, &one_way);
    const plat_id player = plat_add_character(world, (plat_rect){64, 384, 24, TILE}, NULL, NULL);

    for (Uint64 last = SDL_GetTicksNS(); !quit_requested();) {
        const Uint64 now = SDL_GetTicksNS();
        update(world, player, lift, (float)(now - last) / (float)SDL_NS_PER_SECOND);
        last = now;
        draw(renderer, world, player, lift);
    }
    plat_destroy(world);
    SDL_Quit();
    return 0;
}
