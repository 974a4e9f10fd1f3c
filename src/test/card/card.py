"""A card that was flashed from the built image, as a computer with a card reader sees it."""

import re
import shutil
import struct
import subprocess
import zipfile
from pathlib import Path

TARGET = Path(__file__).resolve().parents[3] / "target"
SECTOR = 512


def run(*command: object, given: bytes = b"") -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, check=True).stdout


def wins_in(save: str) -> set[str]:
    return {line.split()[1] for line in save.splitlines() if line.startswith("won ")}


class Card:
    def __init__(self, name: str) -> None:
        self.folder = TARGET / "card/trials" / name
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.image = self.folder / "card.img"
        shutil.copy(TARGET / "deadwater-card.img.xz", f"{self.image}.xz")
        run("xz", "--decompress", f"{self.image}.xz")
        with self.image.open("rb") as image:
            table = image.read(SECTOR)[446:510]
        self.partitions = [
            entry for entry in struct.iter_unpack("<4xB3xII", table) if entry[0]
        ]
        _, start, size = self.partitions[0]
        self.fat_start = start * SECTOR
        self.data_start = (start + size) * SECTOR
        self._drive = f"{self.image}@@{self.fat_start}"

    def names(self) -> list[str]:
        """Every file and folder, the latter with a slash."""
        listing = run("mdir", "-i", self._drive, "-/", "-b", "-a", "::").decode()
        return [line.removeprefix("::/") for line in listing.splitlines()]

    def read(self, name: str) -> bytes:
        return run("mcopy", "-i", self._drive, f"::{name}", "-")

    def text(self, name: str) -> str:
        """A file that is not there is empty."""
        return self.read(name).decode() if name in self.names() else ""

    def write(self, name: str, content: bytes | str) -> None:
        for folder in reversed(Path(name).parents[:-1]):
            if f"{folder}/" not in self.names():
                run("mmd", "-i", self._drive, f"::{folder}")
        given = content.encode() if isinstance(content, str) else content
        run("mcopy", "-o", "-i", self._drive, "-", f"::{name}", given=given)

    def fill(self, leaving: int) -> None:
        listing = run("mdir", "-i", self._drive, "::").decode()
        [free] = re.findall("([0-9 ]+) bytes free", listing)
        self.write("holiday.mp4", bytes(int(free.replace(" ", "")) - leaving))

    def delete(self, name: str) -> None:
        run("mdel", "-i", self._drive, f"::{name}")

    def upgrade(self) -> None:
        with zipfile.ZipFile(TARGET / "deadwater-card-upgrade.zip") as upgrade:
            for name in upgrade.namelist():
                self.write(name, upgrade.read(name))

    def save(self) -> str:
        """The game's own save, as the next boot would find it if the power went now."""
        data = self._copy_out("data.img", self.data_start)
        subprocess.run(
            ["e2fsck", "-y", "-E", "journal_only", data], capture_output=True
        )
        found = subprocess.run(
            ["debugfs", "-R", "cat deadwater.save", data], capture_output=True
        )
        return found.stdout.decode()

    def plant(self, name: str, content: str) -> None:
        """Puts a file in the data folder, as the editor would."""
        file = self.folder / ".planted"
        file.write_text(content)
        data = f"{self.image}?offset={self.data_start}"
        subprocess.run(
            ["debugfs", "-w", "-R", f"write {file} {name}", data], capture_output=True
        )

    def fat_faults(self) -> list[str]:
        """What fsck finds wrong with the FAT partition."""
        fat = self._copy_out("fat.img", self.fat_start)
        found = subprocess.run(["fsck.fat", "-n", fat], capture_output=True, text=True)
        return found.stdout.splitlines()[1:-1]

    def _copy_out(self, name: str, start: int) -> Path:
        copy = self.folder / name
        source = [f"if={self.image}", f"skip={start}", "iflag=skip_bytes"]
        run("dd", *source, f"of={copy}", "bs=1M", "conv=sparse", "status=none")
        return copy
