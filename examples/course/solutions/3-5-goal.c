#include "prototype.h"

static State state_at(Rect box, const Level *level) {
    for (int i = 0; i < level->hazard_count; i++)
        if (overlaps(box, level->hazards[i])) return LOST;
    if (box.y > level->bottom) return LOST;
    return overlaps(box, level->goal) ? WON : PLAYING;
}

void update_game(Game *game, Keys keys, const Level *level) {
    if (keys.restart) {
        game->player = (Player){.box = level->start};
        game->state = PLAYING;
    } else if (game->state == PLAYING) {
        update_player(&game->player, keys, level);
        game->state = state_at(game->player.box, level);
    }
}
