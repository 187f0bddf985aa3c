"""Plays a one-file example with real keys on a display of its own, and follows the player by its colour.

Usage: play.py SCREENSHOT.png COMMAND...
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator, NamedTuple, Optional

import pygame

WIDTH, HEIGHT = 800, 448
PIXEL_BYTES = 4
GOLD = bytes([64, 201, 255])  # the player, as the screen holds it: blue, green, red
PATIENCE = 30  # seconds; only a failure waits this long


class Place(NamedTuple):
    x: int
    y: int


START = Place(64, 384)


def screenshot(screen: Path) -> bytes:
    """Xvfb keeps its screen as an XWD file, which ends with the pixels."""
    return screen.read_bytes()[-WIDTH * HEIGHT * PIXEL_BYTES:]


def find_player(pixels: bytes) -> Optional[Place]:
    offset = pixels.find(GOLD)
    if offset < 0:
        return None
    y, x = divmod(offset // PIXEL_BYTES, WIDTH)
    return Place(x, y)


def wait_until(screen: Path, what: str, condition: Callable[[Place], bool], jumping: bool = False) -> bytes:
    """Returns the first picture that meets the condition. A jump is short, so it is repeated until one is seen."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if jumping:
            xdotool("keyup", "space", "sleep", "0.05", "keydown", "space")
        for _ in range(100):
            pixels = screenshot(screen)
            player = find_player(pixels)
            if player and condition(player):
                return pixels
            time.sleep(0.01)
    sys.exit(f"play.py: the player did not {what}; it was last at {player}")


def xdotool(*words: str) -> None:
    subprocess.run(["xdotool", *words], check=True)


@contextmanager
def running(command: list[str], stdout: Optional[int] = None) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.terminate()  # SDL turns this into the event of a closed window
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()


def play(screen: Path) -> bytes:
    """Returns a picture of the player in the air."""
    wait_until(screen, "stand at the start", lambda player: player == START)
    in_the_air = wait_until(screen, "jump", lambda player: player.y < START.y - 64, jumping=True)
    xdotool("keyup", "space")
    wait_until(screen, "land where it jumped", lambda player: player == START)
    xdotool("keydown", "Right")
    wait_until(screen, "run right", lambda player: player.x > START.x + 128)
    xdotool("keyup", "Right", "keydown", "Left")
    wait_until(screen, "run back", lambda player: player.x <= START.x)
    xdotool("keyup", "Left")
    return in_the_air


def save(pixels: bytes, path: str) -> None:
    picture = pygame.Surface((WIDTH, HEIGHT), depth=32)
    picture.get_buffer().write(pixels, 0)
    pygame.image.save(picture, path)


def main(picture: str, command: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        with running(xvfb, stdout=subprocess.PIPE) as server:
            assert server.stdout
            display = int(server.stdout.readline())
            os.environ.update(DISPLAY=f":{display}", SDL_VIDEODRIVER="x11", ALSOFT_DRIVERS="null", XDG_DATA_HOME=folder)
            with running(command) as game:
                save(play(Path(folder, "Xvfb_screen0")), picture)
    if game.returncode != 0:
        sys.exit(f"play.py: asked to quit, the game ended with status {game.returncode}")
    print(f"{' '.join(command)}: the player jumps, lands and runs both ways; see {picture}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
