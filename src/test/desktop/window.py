"""The game in a real window, seen through the colours on the screen and worked by X events."""

import pathlib
import subprocess
import tempfile
import unittest
from collections.abc import Callable

from game import PATIENCE_SECONDS, SIDE, command, wait_for
from xserver import WIDTH, Bounds, XServer

BACKGROUND = 0x0A121C
BEZEL = 0x0B0809
CASE_EDGE = 0xA8620E
DIVERS_SUIT = 0xFF7F32
EXITS_STRIPES = 0xF04A3A
GOLD = 0xFFD45E
LOGO = 0x5FD9E8
KEY_CAPS = 0x22384C
PITCH_PER_BEZEL_HEIGHT = 18 / 332
# A board in play has most of its keys on its buttons, so its line of help is shorter than others.
WIDTH_OF_A_BOARDS_KEYS = range(340, 470)


def middle(bounds: Bounds) -> tuple[int, int]:
    left, top, right, bottom = bounds
    return (left + right) // 2, (top + bottom) // 2


class WindowCase(unittest.TestCase):
    manager = "openbox"

    def start(self, level: str, *options: str) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.x = XServer(folder.name, self.manager)
        self.addCleanup(self.x.close)
        self.launch(level, *options)

    def launch(self, level: str, *options: str) -> None:
        self.log = self.folder / "log"
        with self.log.open("w") as log:
            self.game = subprocess.Popen(
                command(level, str(self.folder / "data"), *options),
                env=self.x.environment,
                stderr=log,
            )
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        # The title comes first, and has a diver too.
        self.find(DIVERS_SUIT)
        self.wait_until_gone(LOGO)
        self.wait_for_focus()

    def start_in_open_water(self, *options: str) -> None:
        """Starts open.level, and measures where its cells are."""
        self.start("open.level", *options)
        self.left = middle(self.find(DIVERS_SUIT))[0]
        right, bottom = middle(self.find(EXITS_STRIPES))
        self.spacing = (right - self.left) / 4
        self.top = bottom - 4 * self.spacing

    def window(self) -> str:
        return self.x.xdotool("search", "--onlyvisible", "--name", "^Deadwater$")

    def close(self) -> None:
        self.x.ask_to_close(self.window())
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)
        self.assertNotIn("Exception", self.log.read_text())

    def saved(self) -> str:
        return "".join(save.read_text() for save in self.folder.glob("data/*.save"))

    def find(
        self, colour: int, wanted: Callable[[Bounds], bool] = lambda _: True
    ) -> Bounds:
        """Waits until the patches of a colour have the bounds that are wanted."""
        found: Bounds = wait_for(
            f"the colour {colour:06x} in its place",
            lambda: self.x.bounds(colour),
            lambda bounds: bounds and wanted(bounds),
        )
        return found

    def wait_until_gone(self, colour: int) -> None:
        wait_for(
            f"the colour {colour:06x} go",
            lambda: self.x.bounds(colour),
            lambda bounds: not bounds,
        )

    def wait_for_focus(self) -> None:
        # The others give a new window the focus, and dwm takes no requests for it.
        if self.manager == "openbox":
            self.x.xdotool("windowactivate", "--sync", self.window())

    def wait_for_play(self) -> None:
        self.find(KEY_CAPS, lambda caps: caps[2] - caps[0] in WIDTH_OF_A_BOARDS_KEYS)

    def wait_for_diver(self, column: int, row: int) -> None:
        x, y = self.cell(column, row)
        reach = self.spacing / 2
        self.find(
            DIVERS_SUIT,
            lambda suit: (
                x - reach < suit[0] < suit[2] < x + reach
                and y - reach < suit[1] < suit[3] < y + reach
            ),
        )

    def cell(self, column: int, row: int) -> tuple[int, int]:
        return (
            round(self.left + column * self.spacing),
            round(self.top + row * self.spacing),
        )

    def press(self, *keys: str | int) -> None:
        """A number is a key by its place on the keyboard, whatever the layout calls it."""
        self.x.xdotool("key", *keys)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self.x.xdotool("mousemove", x, y, "click", button)

    def click_in_window(self, x: int, y: int) -> None:
        """For a window that has not been resized."""
        left, top, _, _ = self.find(BACKGROUND)
        self.click(left + x, top + y)

    def leds(self) -> str:
        if not (bezel := self.x.bounds(BEZEL)):
            return "no panel"
        left, top, right, bottom = bezel
        pitch = int((bottom - top) * PITCH_PER_BEZEL_HEIGHT + 0.25)
        pixels = self.x.pixels()

        def lit(column: int, row: int) -> bool:
            x = (left + right + (2 * column + 1 - SIDE) * pitch) // 2
            y = (top + bottom + (2 * row + 1 - SIDE) * pitch) // 2
            return pixels[4 * (y * WIDTH + x) + 2] > 180

        return "\n".join(
            "".join("#" if lit(x, y) else "." for x in range(SIDE)) for y in range(SIDE)
        )
