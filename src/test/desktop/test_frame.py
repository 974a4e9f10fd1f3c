"""The window's frame: in a kiosk, and under window managers that tile."""

import subprocess
import time

from game import HERE, PATIENCE_SECONDS
from window import BACKGROUND, BEZEL, DIVERS_SUIT, EXITS_STRIPES, KEY_CAPS, WindowCase
from xserver import HEIGHT, WIDTH, Bounds

# A tile may lose this much to a bar, a gap and a border.
TRIM = 40


class KioskTest(WindowCase):
    def test_it_fills_the_screen_and_only_the_chord_leaves(self) -> None:
        self.start_in_open_water("--kiosk", "yes")
        self.find(BACKGROUND, lambda bounds: bounds == (0, 0, WIDTH, HEIGHT))
        self.x.ask_to_close(self.window())
        self.press("F11", "f", "q", "q", "ctrl+c", "alt+F4", "F12", "ctrl+F12")
        self.press("Right")
        self.wait_for_diver(1, 0)
        self.assertEqual(self.x.bounds(BACKGROUND), (0, 0, WIDTH, HEIGHT))

        self.x.xdotool("windowminimize", self.window())
        time.sleep(1)
        self.wait_for_diver(1, 0)
        self.wait_for_focus()
        self.press("ctrl+shift+F12")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)

    def test_with_the_board_alone_a_drag_is_a_swipe(self) -> None:
        self.start_in_open_water("--kiosk", "yes", "--view", "board")
        self.press("F9")
        self.x.drag(self.cell(2, 2), self.cell(4, 2))
        self.wait_for_diver(1, 0)
        self.assertIsNone(self.x.bounds(BEZEL))
        self.assertIsNone(self.x.bounds(KEY_CAPS))

    def test_a_visitor_cannot_paste_a_level(self) -> None:
        self.start_in_open_water("--kiosk", "yes")
        subprocess.run(
            ["xclip", "-selection", "clipboard", str(HERE / "corridor.level")],
            env=self.x.environment,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        self.press("ctrl+v")
        time.sleep(2)
        self.press("Down", "Down", "Right")
        self.wait_for_diver(1, 2)


class TilingTest(WindowCase):
    def fill_a_tile(self) -> None:
        def is_the_screen(bounds: Bounds) -> bool:
            left, top, right, bottom = bounds
            return WIDTH - TRIM < right - left and HEIGHT - TRIM < bottom - top

        self.start("open.level")
        self.find(BACKGROUND, is_the_screen)
        before = self.find(DIVERS_SUIT)
        self.press("Right")
        self.find(DIVERS_SUIT, lambda diver: diver[0] > before[2])

        other = subprocess.Popen(
            ["xev"], env=self.x.environment, stdout=subprocess.DEVNULL
        )
        self.addCleanup(other.wait)
        self.addCleanup(other.kill)
        # Half of the screen has room for the whole board, but not for the handheld.
        self.wait_until_gone(BEZEL)
        self.find(DIVERS_SUIT)
        self.find(EXITS_STRIPES)
        other.kill()
        self.find(BACKGROUND, is_the_screen)
        self.close()

    def test_dwm(self) -> None:
        self.manager = "dwm"
        self.fill_a_tile()

    def test_bspwm(self) -> None:
        self.manager = "bspwm"
        self.fill_a_tile()
