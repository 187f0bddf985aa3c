/* The SDL2 back end: a window that can be resized, with sound. */
#include <SDL.h>

#include "common/backend.h"

enum { WINDOW_WIDTH = 960, WINDOW_HEIGHT = 540 };
enum { SOUND_BLOCK = 512, SOUND_AHEAD = 4 * SOUND_BLOCK }; /* samples */

static uint32_t pixels[BACKEND_SHARP_WIDTH * BACKEND_SHARP_HEIGHT];

/* A key that types no Latin letter or digit, as under a Russian layout, counts by its place on a US keyboard. */
static int letter_of(SDL_Keysym key) {
    bool latin = (key.sym >= 'a' && key.sym <= 'z') || (key.sym >= '0' && key.sym <= '9');
    bool at_letter_or_digit = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0;
    if (latin || !at_letter_or_digit) return key.sym; /* letters, digits and space are ASCII in SDL too */
    return "abcdefghijklmnopqrstuvwxyz1234567890"[key.scancode - SDL_SCANCODE_A];
}

static int host_key(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_LEFT: return HOST_LEFT;
    case SDLK_RIGHT: return HOST_RIGHT;
    case SDLK_UP: return HOST_UP;
    case SDLK_DOWN: return HOST_DOWN;
    case SDLK_RETURN: return HOST_ENTER;
    case SDLK_ESCAPE: return 'q';
    default: return letter_of(key);
    }
}

/* Returns false when the player quits. */
static bool read_events(void) {
    const float units_per_pixel = (float)HOST_WIDTH / BACKEND_SHARP_WIDTH;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            int key = host_key(event.key.keysym);
            if (key == 'q') return false;
            backend_key(key, event.type == SDL_KEYDOWN);
        } else if (event.type == SDL_MOUSEMOTION) {
            backend_point((float)event.motion.x * units_per_pixel, (float)event.motion.y * units_per_pixel);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            backend_key(HOST_CLICK, event.type == SDL_MOUSEBUTTONDOWN);
        }
    }
    return true;
}

/* Returns 0 on a machine without sound, where the game goes on in silence. */
static SDL_AudioDeviceID open_speaker(void) {
    SDL_AudioSpec spec = {.freq = BACKEND_SAMPLE_RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = SOUND_BLOCK};
    SDL_AudioDeviceID speaker = SDL_InitSubSystem(SDL_INIT_AUDIO) ? 0 : SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    SDL_PauseAudioDevice(speaker, 0);
    return speaker;
}

static void feed_speaker(SDL_AudioDeviceID speaker) {
    float samples[SOUND_BLOCK];
    while (speaker && SDL_GetQueuedAudioSize(speaker) < SOUND_AHEAD * sizeof *samples) {
        backend_mix(samples, SOUND_BLOCK);
        if (SDL_QueueAudio(speaker, samples, sizeof samples) != 0) return;
    }
}

static void play(SDL_Renderer *renderer, SDL_Texture *texture) {
    SDL_AudioDeviceID speaker = open_speaker();
    game.start();
    for (Uint64 last = SDL_GetPerformanceCounter(); read_events();) {
        Uint64 now = SDL_GetPerformanceCounter();
        backend_update((float)(now - last) / (float)SDL_GetPerformanceFrequency());
        last = now;
        feed_speaker(speaker);
        backend_draw(pixels, BACKEND_SHARP_WIDTH);
        SDL_UpdateTexture(texture, NULL, pixels, BACKEND_SHARP_WIDTH * sizeof *pixels);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
    }
}

static int fail(const char *program) {
    SDL_Log("%s: cannot open a window: %s", program, SDL_GetError());
    SDL_Quit();
    return 2;
}

int main(int argc, char **argv) {
    (void)argc;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(argv[0]);
    if (SDL_CreateWindowAndRenderer(WINDOW_WIDTH, WINDOW_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                                    &window, &renderer) != 0)
        return fail(argv[0]);
    SDL_SetWindowTitle(window, game.title);
    SDL_RenderSetLogicalSize(renderer, BACKEND_SHARP_WIDTH, BACKEND_SHARP_HEIGHT);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STREAMING,
                                             BACKEND_SHARP_WIDTH, BACKEND_SHARP_HEIGHT);
    if (!texture) return fail(argv[0]);
    play(renderer, texture);
    SDL_Quit();
    return 0;
}
