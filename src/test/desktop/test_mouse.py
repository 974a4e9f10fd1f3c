"""The real window, worked by the mouse: the board, the menus, the map and dropped files."""

import subprocess

from game import CODE, HERE, wait_for
from window import BEZEL, DIVERS_SUIT, EXITS_STRIPES, WindowCase, middle

GREEN_BUTTON = 0x14695C
UNDO, HIDE_THE_HANDHELD = (590, 670), (1070, 600)
LEVELS_AT_HOME, CODE_AT_HOME = (815, 333), (815, 507)
NINTH_ON_THE_MAP = (1181, 266)
COMPLAINT = 0xFFB4AB
FILE_MANAGER = 0xFF00FF


class MouseTest(WindowCase):
    def win_by_clicks(self) -> tuple[int, int]:
        """Returns where the result's Share button is."""
        self.click(*self.cell(4, 4))
        self.find(DIVERS_SUIT, lambda suits: suits[2] - suits[0] > 2 * self.spacing)
        self.click(*self.cell(4, 4))
        return middle(self.find(GREEN_BUTTON))

    def choose_at_home(self, place: tuple[int, int]) -> None:
        """Wins, goes home and clicks an item. The green button there is the daily puzzle."""
        _, share = self.win_by_clicks()
        self.press("Escape")
        self.find(GREEN_BUTTON, lambda daily: daily[3] < share - 200)
        self.click_in_window(*place)
        self.wait_until_gone(GREEN_BUTTON)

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
        self.click_in_window(*UNDO)
        self.wait_for_diver(0, 0)
        self.win_by_clicks()
        self.close()

    def test_a_result_is_copied_with_its_link(self) -> None:
        self.start_in_open_water()
        self.click(*self.win_by_clicks())
        wait_for(
            "the result on the clipboard",
            lambda: subprocess.run(
                ["xclip", "-selection", "clipboard", "-out"],
                env=self.x.environment,
                capture_output=True,
                encoding="utf-8",
                check=False,
            ).stdout,
            lambda text: "in 8 turns\n#level=" in text,
        )
        self.close()

    def test_the_view_is_kept_for_the_next_start(self) -> None:
        self.start_in_open_water()
        self.click_in_window(*HIDE_THE_HANDHELD)
        self.wait_until_gone(BEZEL)
        self.close()
        self.launch("open.level")
        self.assertIsNone(self.x.bounds(BEZEL))

    def test_the_map_opens_a_level(self) -> None:
        self.start_in_open_water()
        self.choose_at_home(LEVELS_AT_HOME)
        self.click_in_window(*NINTH_ON_THE_MAP)
        self.wait_for_play()
        self.press("space")
        self.close()
        self.assertIn("game shark-9\n", self.saved())

    def test_a_code_is_typed(self) -> None:
        self.start_in_open_water()
        self.choose_at_home(CODE_AT_HOME)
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
