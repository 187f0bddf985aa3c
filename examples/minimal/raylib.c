/* plat.h with raylib. Copy this file beside plat.h, then: cc raylib.c $(pkg-config --cflags --libs raylib) -lm */
#define PLAT_IMPLEMENTATION
#include "plat.h"

#include <raylib.h>

enum { WIDTH = 800, HEIGHT = 448, TILE = 32, LEDGES = 3 };
static const plat_rect ledges[LEDGES] = {{-400, 416, 1600, 400}, {600, 320, 128, 32}, {800, 240, 128, 32}};
static const plat_vec hill[] = {{160, 416}, {520, 416}, {380, 320}};

static Rectangle rectangle(plat_rect rect) { return (Rectangle){rect.x, rect.y, rect.w, rect.h}; }
static Vector2 vector(plat_vec vec) { return (Vector2){vec.x, vec.y}; }

static void update(plat_world *world, plat_id player, plat_camera *camera) {
    float move = (float)(IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT));
    plat_set_input(world, player, move, IsKeyDown(KEY_SPACE) ? PLAT_BUTTON_JUMP : 0);
    plat_advance(world, GetFrameTime());
    if (plat_get_rect(world, player).y > 2 * HEIGHT) plat_respawn(world, player, (plat_vec){64, 0});
    plat_rect body = plat_get_draw_rect(world, player);
    plat_camera_follow(camera, (plat_vec){body.x, body.y - 2 * TILE}, plat_get_velocity(world, player), GetFrameTime());
}

static void draw(const plat_world *world, plat_id player, const plat_camera *camera) {
    const Color stone = {89, 100, 143, 255};
    BeginDrawing();
    ClearBackground((Color){28, 34, 66, 255});
    BeginMode2D((Camera2D){.offset = {WIDTH / 2.0f, HEIGHT / 2.0f}, .target = vector(camera->center), .zoom = 1});
    for (int i = 0; i < LEDGES; i++) DrawRectangleRec(rectangle(ledges[i]), stone);
    DrawTriangle(vector(hill[0]), vector(hill[1]), vector(hill[2]), stone);
    DrawRectangleRec(rectangle(plat_get_draw_rect(world, player)), GOLD);
    EndMode2D();
    DrawText("Arrows run, Space jumps", 16, 16, 20, RAYWHITE);
    EndDrawing();
}

int main(void) {
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(WIDTH, HEIGHT, "plat.h");

    plat_world_def def = plat_default_world(TILE);
    plat_world *world = plat_create(&def);
    for (int i = 0; i < LEDGES; i++) plat_add_box(world, ledges[i], NULL);
    plat_add_polygon(world, hill, 3, NULL);
    plat_id player = plat_add_character(world, (plat_rect){64, 384, 24, TILE}, NULL, NULL);
    plat_camera camera = plat_default_camera((plat_vec){WIDTH, HEIGHT});

    while (!WindowShouldClose()) {
        update(world, player, &camera);
        draw(world, player, &camera);
    }
    plat_destroy(world);
    CloseWindow();
    return 0;
}
