"""The editor in the real window, worked by mouse and keys, and judged by the files it writes."""

import pathlib
import subprocess
import tempfile
import unittest

from game import JAR, wait_for
from window import BACKGROUND
from xserver import WIDTH, XServer

# A button is paler under the mouse.
PLAY_BUTTON = 0xFFD45E, 0xFFE392

# Places in a window that has not been resized.
BOARD_CENTRE, BOARD_HEIGHT = (655, 351), 466
PLACES = {
    "Done": (443, 53),
    "Name": (574, 53),
    "Shark": (1099, 162),
    "Zombie": (1177, 162),
    "Undo": (934, 310),
    "Save": (1122, 310),
    "Play": (1165, 300),
    "Hungry": (1164, 395),
    "Wider": (1034, 452),
    "Open": (1164, 527),
    "Save as": (955, 579),
    "Copy": (1060, 579),
    "Paste": (1164, 579),
}
DRAFT = ".drafts/1.draft"

REEF = """\
name: Wasd reef
author: Ada
hungry: yes
shark: 1,5 4,5 4,6

P......
.##.##.
.......
...Z..E
.......
.......
.......
"""


class EditorTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.x = XServer(folder.name)
        self.addCleanup(self.x.close)

    def start(self, *file: str) -> None:
        java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", str(JAR)]
        options = ["--config", "/dev/null", "--data-dir", str(self.folder)]
        self.game = subprocess.Popen(
            [*java, "edit", *file, *options],
            env=self.x.environment,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        self.wait_for_editor()

    def shows_editor(self) -> bool:
        if not (window := self.x.bounds(BACKGROUND)):
            return False
        self.corner = window[:2]
        x, y = PLACES["Play"]
        at = 4 * ((window[1] + y) * WIDTH + window[0] + x)
        return int.from_bytes(self.x.pixels()[at : at + 3], "little") in PLAY_BUTTON

    def wait_for_editor(self, up: bool = True) -> None:
        wait_for(
            "the editor come" if up else "the editor go",
            self.shows_editor,
            lambda seen: seen == up,
        )

    def move_to(self, x: float, y: float) -> None:
        left, top = self.corner
        self.x.xdotool("mousemove", round(left + x), round(top + y))

    def click(self, name: str) -> None:
        self.move_to(*PLACES[name])
        self.x.xdotool("click", 1)

    def drag(self, *cells: tuple[int, int], button: int = 1) -> None:
        """On a 7x7 board. A drag through one cell is a click."""
        before = self.text(DRAFT)
        for step, (column, row) in enumerate(cells):
            self.move_to(
                BOARD_CENTRE[0] + (column - 3) * BOARD_HEIGHT / 7,
                BOARD_CENTRE[1] + (row - 3) * BOARD_HEIGHT / 7,
            )
            if step == 0:
                self.x.xdotool("mousedown", button)
        self.x.xdotool("mouseup", button)
        wait_for("a change", lambda: self.text(DRAFT), before.__ne__)

    def text(self, name: str) -> str:
        file = self.folder / name
        return file.read_text() if file.exists() else "no file"

    def wait_for_text(self, name: str, ending: str) -> None:
        wait_for(
            f"{name} end in\n{ending}",
            lambda: self.text(name),
            lambda text: text.endswith(ending),
        )

    def use_dialog(self, button: str, path: pathlib.Path) -> None:
        before = self.x.xdotool("getwindowfocus", "-f")
        self.click(button)
        wait_for(
            "a dialog take the keyboard",
            lambda: self.x.xdotool("getwindowfocus", "-f"),
            before.__ne__,
        )
        self.x.xdotool("key", "alt+n", "ctrl+a")
        self.x.xdotool("type", f"{path}\n")

    def test_a_level_is_drawn_named_played_and_saved(self) -> None:
        self.start()
        self.drag((1, 1), (5, 1))
        self.drag((3, 1), button=3)
        self.drag((0, 3), (0, 0))
        self.click("Shark")
        self.drag((1, 4), (4, 4))
        self.drag((1, 4), (1, 5))
        self.drag((4, 5), (4, 6))
        self.click("Zombie")
        self.drag((2, 2))
        self.drag((2, 2), (3, 3))
        self.click("Hungry")
        self.click("Wider")
        self.click("Undo")
        self.click("Name")
        self.x.xdotool("type", "Wasd reef\tAdam")
        self.x.xdotool("key", "BackSpace", "Return")
        self.wait_for_text(DRAFT, REEF)

        self.click("Play")
        self.wait_for_editor(up=False)
        self.x.xdotool("key", "Right", "Escape")
        self.wait_for_editor()
        self.click("Save")
        self.wait_for_text("Wasd reef.level", REEF)
        self.click("Done")
        self.wait_for_editor(up=False)

    def test_a_level_travels_by_the_clipboard_and_by_dialogs(self) -> None:
        (self.folder / "reef.level").write_text(REEF)
        (self.folder / "other.level").write_text("P.E\n")
        self.start(str(self.folder / "reef.level"))
        self.click("Copy")
        self.use_dialog("Open", self.folder / "other.level")
        self.wait_for_text(".drafts/last", "other.level\n")
        self.click("Paste")
        self.wait_for_text(DRAFT, REEF)
        self.use_dialog("Save as", self.folder / "twin")
        self.wait_for_text("twin.level", REEF)

    def test_a_field_has_a_selection_and_keeps_its_keys(self) -> None:
        self.start()
        self.click("Name")
        self.x.xdotool("type", "Wasd 4 rock")
        self.x.xdotool("key", "Up", "Up", "Down", *["shift+Left"] * 4, "ctrl+x")
        self.x.xdotool("type", "reef\t")
        self.x.xdotool("key", "ctrl+v")
        self.x.xdotool("type", "s" * 50)
        self.x.xdotool("key", "Return")
        # The wall shows that the cursor and the piece in hand are as they began.
        self.x.xdotool("key", "space")
        words = "name: Wasd 4 reef\nauthor: rock" + "s" * 36 + "\n\n"
        self.wait_for_text(
            DRAFT, words + ".......\n" * 3 + "P..#..E\n" + ".......\n" * 3
        )

    def test_work_by_the_keys_survives_being_killed(self) -> None:
        self.start()
        self.x.xdotool("key", "4", "Down", "Down", "Down", "space")
        self.wait_for_text(DRAFT, "...Z...\n")
        self.game.kill()
        self.wait_for_editor(up=False)
        self.start()
        self.x.xdotool("key", "ctrl+s")
        self.wait_for_text("Level 1.level", "...Z...\n")
