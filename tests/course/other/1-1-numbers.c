#include "jumping.h"

Player new_player(float y) { return (Player){y, 0, 0.5f, 12, false}; }
