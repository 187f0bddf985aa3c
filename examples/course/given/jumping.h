/* Track 1, gravity and jumping. Lengths are pixels, time is frames, and y grows UPWARD. */
#ifndef JUMPING_H
#define JUMPING_H

#include <stdbool.h>

typedef struct Player {
    float y;          /* height of the feet */
    float vy;         /* pixels a frame; above 0 is rising */
    float gravity;    /* speed lost each frame; above 0 */
    float jump_power; /* speed at the start of a jump */
    bool on_ground;   /* is standing on the floor now */
} Player;

/* You write these, one checkpoint at a time. Each may call those above it. */
Player new_player(float y);                                        /* 1-1 */
void fall(Player *player);                                         /* 1-2 */
void fall_and_land(Player *player, float floor_y);                 /* 1-3 */
void update_player(Player *player, float floor_y, bool jump_held); /* 1-4 */
void tune_jump(Player *player, float height, float frames);        /* 1-5 */

#endif
