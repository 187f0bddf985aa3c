"""plat.h with pygame. Run `make shared`, copy plat.py and the library from build/shared here, then: python3 main.py"""

from typing import Any

import pygame

import plat

WIDTH, HEIGHT, TILE = 800, 448, 32
PLATFORMS = [(0, 416, 800, 32), (224, 320, 128, 32), (448, 240, 128, 32)]
COINS = [(288, 288), (512, 208), (704, 128), (640, 384)]
COIN_RADIUS = 10
SKY, STONE, GOLD, MINT = (28, 34, 66), (89, 100, 143), (255, 201, 64), (110, 231, 183)


class Game:
    def __init__(self) -> None:
        settings = plat.default_world(TILE)
        self.world = plat.ffi.gc(plat.create(plat.ffi.addressof(settings)), plat.destroy)  # &settings, in C
        for platform in PLATFORMS:
            plat.add_box(self.world, platform, plat.ffi.NULL)  # a tuple is passed as a struct
        sensor = plat.default_surface(plat.SENSOR)
        self.coins = {plat.add_circle(self.world, coin, COIN_RADIUS, plat.ffi.addressof(sensor)) for coin in COINS}
        self.player = plat.add_character(self.world, (64, 384, 24, TILE), plat.ffi.NULL, plat.ffi.NULL)

    def events(self) -> list[Any]:
        count = plat.ffi.new("int *")
        events = plat.get_events(self.world, count)
        return [events[i] for i in range(count[0])]

    def update(self, seconds: float) -> None:
        keys = pygame.key.get_pressed()
        buttons = plat.BUTTON_JUMP if keys[pygame.K_SPACE] else 0
        plat.set_input(self.world, self.player, keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], buttons)
        plat.advance(self.world, seconds)
        for event in self.events():
            if event.type == plat.EVENT_ENTER and event.other in self.coins:
                self.coins.remove(event.other)
                plat.remove(self.world, event.other)
        if plat.get_rect(self.world, self.player).y > HEIGHT:
            plat.respawn(self.world, self.player, (64, 0))

    def rect_of(self, plat_id: int) -> pygame.Rect:
        rect = plat.get_draw_rect(self.world, plat_id)
        return pygame.Rect(round(rect.x), round(rect.y), round(rect.w), round(rect.h))

    def draw(self, screen: pygame.surface.Surface) -> None:
        screen.fill(SKY)
        for platform in PLATFORMS:
            pygame.draw.rect(screen, STONE, platform)
        for coin in self.coins:
            pygame.draw.ellipse(screen, MINT, self.rect_of(coin))
        pygame.draw.rect(screen, GOLD, self.rect_of(self.player))
        pygame.display.flip()


def main() -> None:
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Arrows run, Space jumps")
    clock = pygame.time.Clock()
    game = Game()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        game.update(clock.tick(60) / 1000)
        game.draw(screen)
    pygame.quit()


if __name__ == "__main__":
    main()
