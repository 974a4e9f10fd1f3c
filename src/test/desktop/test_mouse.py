"""The real window, worked by the mouse: the board, the menus, the map and dropped files."""

import subprocess

from game import CODE, HERE
from window import DIVERS_SUIT, EXITS_STRIPES, WindowCase, middle

GOLD = 0xFFD45E
CARD = 0x0C2A44
UNLIT_DIGITS = 0x2F5673
THUMBNAILS_WATER = 0x1F6F98
COMPLAINT = 0xFF6B6B
FILE_MANAGER = 0xFF00FF
MENU_ROW = 56


class MouseTest(WindowCase):
    def win_by_clicks(self) -> None:
        self.click(*self.cell(4, 4))
        self.find(DIVERS_SUIT, lambda suits: suits[2] - suits[0] > 2 * self.spacing)
        self.click(*self.cell(4, 4))
        self.find(CARD)

    def choose_at_home(self, index: int) -> None:
        """Goes home from a result, and clicks an item. The first is the one in gold."""
        self.press("Escape")
        self.wait_until_gone(CARD)
        x, y = middle(self.find(GOLD))
        self.click(x, y + index * MENU_ROW)

    def drop(self, file: str) -> None:
        source = subprocess.Popen(
            ["java", "-XX:TieredStopAtLevel=1", str(HERE / "FileManager.java"), file],
            env=self.x.environment,
        )
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        self.x.drag(middle(self.find(FILE_MANAGER)), self.cell(2, 2))

    def test_a_click_moves_a_right_click_undoes_and_a_route_wins(self) -> None:
        self.start_in_open_water()
        self.click(*self.cell(1, 0))
        self.click(*self.cell(1, 1))
        self.wait_for_diver(1, 1)
        self.click(*self.cell(3, 3), button=3)
        self.wait_for_diver(1, 0)
        self.win_by_clicks()
        self.close()

    def test_the_map_previews_and_opens_a_level(self) -> None:
        self.start_in_open_water()
        self.win_by_clicks()
        self.choose_at_home(1)
        _, top, right, _ = self.find(THUMBNAILS_WATER)
        last_of_first_world = right - 15, top + 15
        self.x.xdotool("mousemove", *last_of_first_world)
        self.find(CARD)
        self.find(EXITS_STRIPES)
        self.click(*last_of_first_world)
        self.wait_until_gone(THUMBNAILS_WATER)
        self.wait_for_play()
        self.press("space")
        self.close()
        self.assertIn("game shark-9\n", self.saved())

    def test_a_code_is_typed(self) -> None:
        self.start_in_open_water()
        self.win_by_clicks()
        self.choose_at_home(5)
        self.find(UNLIT_DIGITS)
        keypad = [f"KP_{digit}" for digit in CODE[3:]]
        self.press(*CODE[:3], "9", "BackSpace", *keypad, "Return")
        self.wait_for_play()
        self.press("space")
        self.close()
        self.assertIn(f"game code-{CODE}\n", self.saved())

    def test_a_dropped_level_is_played(self) -> None:
        self.start_in_open_water()
        exit_before = middle(self.find(EXITS_STRIPES))
        self.drop(str(HERE / "bite.level"))
        self.find(EXITS_STRIPES, lambda now: now[2] < exit_before[0] - self.spacing)
        self.close()

    def test_a_dropped_file_that_is_no_level_gets_a_message(self) -> None:
        self.start_in_open_water()
        self.drop(str(HERE / "run"))
        self.find(COMPLAINT)
        self.press("Right")
        self.wait_for_diver(1, 0)
        self.wait_until_gone(COMPLAINT)
        self.close()
