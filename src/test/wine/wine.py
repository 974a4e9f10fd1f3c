"""The jar on Java for Windows, in a Wine prefix and on a screen of its own."""

import os
import pathlib
import pty
import re
import subprocess
import tempfile

from game import JAR, PATIENCE_SECONDS
from xserver import XServer

# Wine lacks a call about processor groups, which Java would warn of at each start.
FLAGS = ["-XX:-PrintWarnings", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
COMMAND = ["wine", os.environ["WINDOWS_JAVA"], *FLAGS, "-jar", f"Z:{JAR}"]


class Windows:
    def __init__(self) -> None:
        self.home = tempfile.TemporaryDirectory(prefix="deadwater-wine-")
        self.x = XServer(self.home.name)
        self.prefix = pathlib.Path(self.home.name, "prefix")
        self.prefix.mkdir()
        self.environment = {
            **self.x.environment,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # Wine would offer to fetch the first two, and the third writes to the user's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.administer("wineserver", "--persistent")
        self.administer("wineboot", "--init")
        [self.app_data] = self.prefix.glob("drive_c/users/*/AppData/Roaming")

    def administer(self, *command: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run(
            command, env=self.environment, check=True, stdout=quiet, stderr=quiet
        )

    def close(self) -> None:
        self.administer("wineserver", "--kill")
        self.administer("wineserver", "--wait")
        self.x.close()
        self.home.cleanup()


class Process:
    """Java cannot use Wine's pipes, so its input and its output are files."""

    def __init__(
        self, windows: Windows, folder: pathlib.Path, *words: str, script: str = ""
    ) -> None:
        self.output = tempfile.TemporaryFile()
        with tempfile.TemporaryFile() as given:
            given.write(script.encode())
            given.seek(0)
            self.process = subprocess.Popen(
                [*COMMAND, *words],
                cwd=folder,
                env=windows.environment,
                stdin=given,
                stdout=self.output,
                stderr=subprocess.STDOUT,
            )

    def finish(self) -> str:
        """Waits for a success, and returns all that was printed."""
        with self.output:
            status = self.process.wait(PATIENCE_SECONDS)
            self.output.seek(0)
            printed = self.output.read().decode(errors="replace")
        assert status == 0, f"The exit status was {status}:\n{printed}"
        return printed


def in_console(
    windows: Windows, folder: pathlib.Path, *words: str, quit_at: str = ""
) -> str:
    """What a console shows for a command. Wine makes one of a pty, with code page 437."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        ["setsid", "--ctty", "--wait", "timeout", "--foreground", str(PATIENCE_SECONDS)]
        + [*COMMAND, *words],
        cwd=folder,
        env=windows.environment,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
    )
    os.close(theirs)
    shown = b""
    with process, open(ours, "r+b", buffering=0) as console:
        try:
            while more := console.read(4096):
                shown += more
                if quit_at and quit_at.encode() in shown:
                    console.write(b"qq")
                    quit_at = ""
        except OSError:
            pass  # This is how a pty ends.
    return re.sub(r"\x1b\[[0-9;?]*\w", " ", shown.decode()).replace("\r\n", "")
