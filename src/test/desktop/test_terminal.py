"""The real terminal back end on a pty: playing, and leaving the terminal as it was found."""

import fcntl
import os
import pty
import re
import select
import shlex
import signal
import struct
import subprocess
import tempfile
import termios
import unittest

from game import (
    CODE,
    PATIENCE_SECONDS,
    WINNING_SCRIPT,
    command,
    wait_for,
    wait_for_picture,
)

ENTER_SCREEN, LEAVE_SCREEN, SHOW_CURSOR = b"\033[?1049h", b"\033[?1049l", b"\033[?25h"
UP, DOWN, LEFT = b"\033[A", b"\033OB", b"\033[D"
F5 = b"\033[15~"
# As over SSH: no desktop, no locale, and a terminal that this machine has never heard of.
OVER_SSH = {"PATH": os.environ["PATH"], "TERM": "xterm-unheard-of"}


class TerminalTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.data_dir = folder.name

    def start(self, level: str = "bite.level") -> None:
        self.run_on_a_terminal(command(level, self.data_dir))
        self.wait_for_text("F5 restart")

    def run_on_a_terminal(self, program: list[str]) -> None:
        master, self.tty = pty.openpty()
        self.keyboard = open(master, "r+b", buffering=0)
        self.addCleanup(self.keyboard.close)
        self.addCleanup(os.close, self.tty)
        self.resize(80, 24)
        self.modes = termios.tcgetattr(self.tty)
        self.output = b""
        self.game = subprocess.Popen(
            program,
            env=OVER_SSH,
            stdin=self.tty,
            stdout=self.tty,
            stderr=self.tty,
            preexec_fn=self.become_foreground_job,
        )
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)

    @staticmethod
    def become_foreground_job() -> None:
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        for ignored_in_background_jobs in signal.SIGINT, signal.SIGHUP, signal.SIGTSTP:
            signal.signal(ignored_in_background_jobs, signal.SIG_DFL)

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(
            self.tty, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0)
        )

    def read(self) -> bytes:
        while select.select([self.keyboard], [], [], 0)[0]:
            self.output += self.keyboard.read(65536)
        return self.output

    def screen(self) -> str:
        """The game only ever erases the screen, or replaces a whole row."""
        text = re.sub(
            r"\033\[[0-9;]*m",
            "",
            self.read().split(b"\033[2J")[-1].decode(errors="replace"),
        )
        rows = {
            int(row): line
            for row, line in re.findall(r"\033\[(\d+)H(.*?)\033\[K", text)
        }
        return "\n".join(rows[row] for row in sorted(rows))

    def leds(self) -> str:
        rows = re.findall(r"^┃(.*)┃", self.screen(), re.MULTILINE)
        return "\n".join(row.translate(str.maketrans("●·", "#.", " ")) for row in rows)

    def wait_for_text(self, text: str) -> None:
        wait_for(repr(text), self.screen, lambda screen: text in screen)

    def push(self, arm: str, key: bytes) -> None:
        self.wait_for_text(arm)
        self.keyboard.write(key)

    def choose(self, label: str) -> None:
        self.wait_for_text(f" {label}")
        while (chosen := self.chosen()) != label:
            self.keyboard.write(DOWN)
            wait_for(
                "the next item", self.chosen, lambda item: item not in ("", chosen)
            )
        self.keyboard.write(b" ")

    def chosen(self) -> str:
        marked = re.search(r"┃ +> (.*?) *$", self.screen(), re.MULTILINE)
        return marked[1] if marked else ""

    def assert_restored(self, status: int) -> None:
        wait_for(
            "the game end",
            lambda: (self.read(), self.game.poll())[1],
            lambda ended: ended is not None,
        )
        self.assertEqual(self.game.returncode, status)
        self.assertEqual(termios.tcgetattr(self.tty), self.modes)
        last_picture = self.read().rindex("┛".encode())
        self.assertIn(SHOW_CURSOR + LEAVE_SCREEN, self.output[last_picture:])
        self.assertNotIn(b"Exception", self.output)

    def test_keys_win_a_level_and_q_twice_quits(self) -> None:
        self.start()
        self.assertIn(b"Display: terminal", self.output.split(ENTER_SCREEN)[0])
        wait_for_picture(self.leds, "bite.level", "")
        self.keyboard.write(b"p")
        self.wait_for_text("Peeking")
        self.keyboard.write(UP + DOWN + b" aw" + LEFT + LEFT)
        self.wait_for_text("Won in 7")
        wait_for_picture(self.leds, "bite.level", WINNING_SCRIPT)
        self.resize(40, 8)
        self.wait_for_text("Enlarge")
        self.keyboard.write(b"qq")
        self.assert_restored(0)

    def test_the_genres_keys_cyrillic_the_keypad_and_a_stray_q(self) -> None:
        self.start("open.level")
        self.keyboard.write("вы62zq".encode())
        self.wait_for_text("Press Q again")
        self.assertIn("turns 3", self.screen())
        self.keyboard.write(F5)
        self.wait_for_text("turns 0")
        self.keyboard.write(b"h")
        self.wait_for_text("Hint: ")

    def test_menus_are_lists_and_a_code_is_typed(self) -> None:
        self.start()
        self.keyboard.write(b"\t")
        self.push("↑ Home", UP)
        self.choose("Enter code")
        self.keyboard.write(CODE.encode())
        self.wait_for_text("3  0  8  6  5 [0]")
        self.keyboard.write(b"\r")
        self.wait_for_text("F5 restart")
        self.keyboard.write(b"\t")
        self.push("↓ More", DOWN)
        self.choose("Levels")
        self.wait_for_text("SHARK        >· · · ·")

    def test_the_editors_cursor_and_a_wall_on_a_route_are_seen(self) -> None:
        self.start()
        self.keyboard.write(b"\t")
        self.push("↓ More", DOWN)
        self.choose("Edit a copy")
        self.wait_for_text("cursor at 3,3")
        self.keyboard.write(UP + UP + LEFT + LEFT)
        self.wait_for_text("cursor at 1,1")
        in_reverse_video = re.compile(rb"\033\[(\d+;)*7(;\d+)*m~ ")
        wait_for("the cursor", self.read, in_reverse_video.search)
        self.keyboard.write(b" ")
        self.wait_for_text("· ▒~o @")

    def test_control_c_does_not_wait_for_a_paste(self) -> None:
        self.start()
        # Each full stop holds a button down, so playing them all would take minutes.
        self.keyboard.write(b"." * 600 + b"\x03")
        self.assert_restored(0)

    def test_control_z_with_no_shell_to_go_back_to_plays_on(self) -> None:
        self.start("open.level")
        self.keyboard.write(b"\x1a")
        wait_for("the screen taken again", lambda: self.read().count(ENTER_SCREEN) == 2)
        self.keyboard.write(DOWN)
        self.wait_for_text("turns 1")

    def test_a_stopped_game_comes_back_with_fg(self) -> None:
        self.stop_and_resume(command("open.level", self.data_dir))

    def test_a_stopped_game_that_a_script_started_comes_back_with_fg(self) -> None:
        self.stop_and_resume(
            ["sh", "-c", '"$@"; exit', "sh", *command("open.level", self.data_dir)]
        )

    def stop_and_resume(self, program: list[str]) -> None:
        self.run_on_a_terminal(["bash", "--norc", "-i", "+o", "history"])
        self.keyboard.write(shlex.join(program).encode() + b"\n")
        self.wait_for_text("F5 restart")
        job = os.tcgetpgrp(self.keyboard.fileno())
        for turn, stop in enumerate([None, signal.SIGTSTP, signal.SIGSTOP], 1):
            self.read()
            self.output = b""
            if stop:
                os.killpg(job, stop)
            else:
                self.keyboard.write(b"\x1a")
            wait_for("the shell", lambda: b"Stopped" in self.read())
            if stop != signal.SIGSTOP:
                wait_for(
                    "the shell's screen",
                    lambda: SHOW_CURSOR + LEAVE_SCREEN in self.read(),
                )
            self.output = b""
            self.keyboard.write(b"fg\n")
            self.wait_for_text("F5 restart")
            self.assertIn("┏", self.screen())
            self.keyboard.write(DOWN)
            self.wait_for_text(f"turns {turn}")
        self.keyboard.write(b"\x03")
        wait_for("the game end", lambda: LEAVE_SCREEN in self.read())

    def test_signals_restore_the_terminal(self) -> None:
        for stop in signal.SIGTERM, signal.SIGINT:
            with self.subTest(stop.name):
                self.start()
                self.game.send_signal(stop)
                self.assert_restored(128 + stop)

    def test_hanging_up_ends_the_game(self) -> None:
        self.start()
        self.keyboard.close()
        self.assertIn(self.game.wait(PATIENCE_SECONDS), (0, 128 + signal.SIGHUP))

    def test_no_terminal_is_one_message(self) -> None:
        result = subprocess.run(
            command("bite.level", self.data_dir, "--display", "terminal"),
            env=OVER_SSH,
            input="",
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        self.assertEqual((result.returncode, result.stdout), (4, ""))
        self.assertRegex(result.stderr, r"\A[^\n]*ssh -t[^\n]*\n\Z")
