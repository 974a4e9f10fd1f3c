"""What differs on Windows: its window, its folders, its locks, its names and its console."""

import pathlib
import subprocess
import tempfile
import unittest
import zipfile

from game import JAR, wait_for
from window import DIVERS_SUIT
from wine import Process, Windows, in_console

REEF = "name: Récif\n\nP..E\n"
# Code page 1252 has the first, and lacks the others.
NAMES = ["récif", "łódź", "риф"]
NOT_FOR_WINDOWS = ["aux", "nul/1", "etc./1", "Year 7 /1", "what?", "Cove", "cove"]


def corridor(length: int) -> str:
    return "P" + "." * length + "E\n"


class WindowsTest(unittest.TestCase):
    windows: Windows

    @classmethod
    def setUpClass(cls) -> None:
        cls.windows = Windows()
        cls.addClassCleanup(cls.windows.close)

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(
            prefix="Zoë ", dir=self.windows.prefix / "drive_c"
        )
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.write("récif.level", REEF)

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")

    def start(self, *words: str, script: str = "") -> Process:
        return Process(self.windows, self.folder, *words, script=script)

    def run_jar(self, *words: str) -> str:
        return self.start(*words).finish()

    def levels_in(self, folder: str) -> dict[str, str]:
        root = self.folder / folder
        files = root.rglob("*.level")
        return {str(file.relative_to(root)): file.read_text("utf-8") for file in files}

    def play_in_window(self, *words: str) -> tuple[Process, str]:
        x = self.windows.x
        game = self.start(*words)
        self.addCleanup(game.process.kill)
        wait_for("the diver", lambda: x.bounds(DIVERS_SUIT))
        window = x.xdotool("search", "--onlyvisible", "--name", "^Deadwater$")
        x.xdotool("windowactivate", "--sync", window)
        return game, window

    def test_a_win_in_the_window_is_saved_under_appdata(self) -> None:
        game, window = self.play_in_window("récif.level")
        self.windows.x.xdotool("key", "Right", "Right", "Right")
        save = self.windows.app_data / "Deadwater/deadwater.save"
        wait_for("the win", lambda: save.exists() and "\nwon " in save.read_text())
        self.windows.x.ask_to_close(window)
        self.assertNotRegex(game.finish(), "Exception|warning")

    def test_games_on_one_folder_keep_every_win(self) -> None:
        shared = ["--data-dir", "données"]
        game, window = self.play_in_window("récif.level", *shared)
        mocks = []
        for length in 0, 1, 3:
            self.write(f"{length}.level", corridor(length))
            words = [f"{length}.level", *shared, "--display", "mock"]
            script = "30000" + " right 500" * (length + 1) + " say"
            mocks.append(self.start(*words, script=script))
        for mock in mocks:
            self.assertRegex(mock.finish(), r"\AWon.*\s*\Z")

        self.windows.x.xdotool("key", "Right", "Right", "Right")
        save = self.folder / "données/deadwater.save"
        wait_for("four wins", save.read_text, lambda text: text.count("\nwon ") == 4)
        self.windows.x.ask_to_close(window)
        self.assertNotRegex(game.finish(), "Exception|warning")

    def test_accents_outlast_a_backup_that_goes_by_linux(self) -> None:
        for length, name in enumerate(NAMES):
            self.write(f"École/{name}.level", corridor(length))
        self.run_jar("import", "récif.level", "École", "--data-dir", "élève")
        levels = self.levels_in("élève")
        self.assertCountEqual(
            levels, ["récif.level", *(f"École/{name}.level" for name in NAMES)]
        )
        # The second replaces the first.
        for _ in range(2):
            self.run_jar("export", "copié.zip", "--data-dir", "élève")

        for linux in (
            ["unzip", "-q", "copié.zip", "-d", "unzipped"],
            ["java", "-jar", str(JAR), "import", "copié.zip", "--data-dir", "linux"],
            ["java", "-jar", str(JAR), "export", "back.zip", "--data-dir", "linux"],
        ):
            subprocess.check_output(
                linux, cwd=self.folder, env=self.windows.environment
            )
        self.run_jar("import", "back.zip", "--data-dir", "maître")
        self.assertEqual(self.levels_in("unzipped/levels"), levels)
        self.assertEqual(self.levels_in("maître"), levels)

    def test_every_level_is_drawn_and_kept_whatever_its_name(self) -> None:
        names = NAMES + NOT_FOR_WINDOWS
        with zipfile.ZipFile(self.folder / "class.zip", "w") as pack:
            for length, name in enumerate(names):
                pack.writestr(f"{name}.level", corridor(length))
        self.run_jar("render", "class.zip", "sheets", "--style", "print")
        self.assertEqual(len(list(self.folder.glob("sheets/*.png"))), len(names))
        for _ in range(2):
            self.run_jar("import", "class.zip", "--data-dir", "data")
        self.assertCountEqual(
            self.levels_in("data").values(), map(corridor, range(len(names)))
        )

    def test_a_console_shows_accents(self) -> None:
        shown = in_console(self.windows, self.folder, "check", "récif.level")
        self.assertIn("Récif", shown)
        shown = in_console(self.windows, self.folder, "solve", "où.level")
        self.assertIn("où.level", shown)
        # Wine's console does not follow escape sequences, so only the letters can be judged.
        flags = ["--display", "terminal", "--data-dir", "data"]
        shown = in_console(
            self.windows, self.folder, "récif.level", *flags, quit_at="Ctrl-C"
        )
        self.assertIn("┏━", shown)
