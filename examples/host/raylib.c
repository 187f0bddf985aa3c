/* The raylib back end: a window that can be resized, with sound. */
#include <raylib.h>

#include "common/backend.h"

enum { WINDOW_WIDTH = 960, WINDOW_HEIGHT = 540, SOUND_BLOCK = 2048 /* samples */ };

static uint32_t pixels[BACKEND_SHARP_WIDTH * BACKEND_SHARP_HEIGHT];

/* The largest part of the window that has the screen's proportions. */
static Rectangle picture_area(void) {
    float width = (float)GetScreenWidth(), height = (float)GetScreenHeight();
    float scale = width / HOST_WIDTH < height / HOST_HEIGHT ? width / HOST_WIDTH : height / HOST_HEIGHT;
    float w = HOST_WIDTH * scale, h = HOST_HEIGHT * scale;
    return (Rectangle){(width - w) / 2, (height - h) / 2, w, h};
}

static int host_key(int key) {
    switch (key) {
    case KEY_LEFT: return HOST_LEFT;
    case KEY_RIGHT: return HOST_RIGHT;
    case KEY_UP: return HOST_UP;
    case KEY_DOWN: return HOST_DOWN;
    case KEY_ENTER: return HOST_ENTER;
    default: return key >= KEY_A && key <= KEY_Z ? key - KEY_A + 'a' : key < KEY_A ? key : 0;
    }
}

/* Returns false when the player quits. */
static bool read_input(void) {
    for (int key; (key = GetKeyPressed()) != 0;) { /* this queue also has the taps between two frames */
        if (key == KEY_Q) return false;
        backend_key(host_key(key), true);
    }
    for (int key = KEY_SPACE; key <= KEY_UP; key++) backend_key(host_key(key), IsKeyDown(key));
    backend_key(HOST_CLICK, IsMouseButtonDown(MOUSE_BUTTON_LEFT));
    Rectangle area = picture_area();
    Vector2 mouse = GetMousePosition(), moved = GetMouseDelta();
    if (moved.x != 0 || moved.y != 0)
        backend_point((mouse.x - area.x) * HOST_WIDTH / area.width, (mouse.y - area.y) * HOST_HEIGHT / area.height);
    return !WindowShouldClose();
}

static AudioStream open_speaker(void) {
    InitAudioDevice();
    if (!IsAudioDeviceReady()) return (AudioStream){0}; /* the game goes on in silence */
    SetAudioStreamBufferSizeDefault(SOUND_BLOCK);
    AudioStream speaker = LoadAudioStream(BACKEND_SAMPLE_RATE, 32, 1);
    PlayAudioStream(speaker);
    return speaker;
}

static void feed_speaker(AudioStream speaker) {
    float samples[SOUND_BLOCK];
    if (!speaker.buffer || !IsAudioStreamProcessed(speaker)) return;
    backend_mix(samples, SOUND_BLOCK);
    UpdateAudioStream(speaker, samples, SOUND_BLOCK);
}

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(FLAG_VSYNC_HINT | FLAG_WINDOW_RESIZABLE);
    InitWindow(WINDOW_WIDTH, WINDOW_HEIGHT, game.title);
    if (!IsWindowReady()) return 2;
    Texture2D texture = LoadTextureFromImage(
        (Image){pixels, BACKEND_SHARP_WIDTH, BACKEND_SHARP_HEIGHT, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
    SetTextureFilter(texture, TEXTURE_FILTER_BILINEAR);
    SetTextureWrap(texture, TEXTURE_WRAP_CLAMP);
    AudioStream speaker = open_speaker();

    game.start();
    while (read_input()) {
        backend_update(GetFrameTime());
        feed_speaker(speaker);
        backend_draw(pixels, BACKEND_SHARP_WIDTH);
        UpdateTexture(texture, pixels);
        BeginDrawing();
        ClearBackground(BLACK);
        Rectangle whole = {0, 0, BACKEND_SHARP_WIDTH, BACKEND_SHARP_HEIGHT};
        DrawTexturePro(texture, whole, picture_area(), (Vector2){0, 0}, 0, WHITE);
        EndDrawing();
    }
    if (IsAudioDeviceReady()) CloseAudioDevice();
    CloseWindow();
    return 0;
}
