"""The pictures of the 16x16 panel, from the kernel's trace of SPI and from the mock display."""

import re
from pathlib import Path

from card import TARGET, run

DARK = "\n".join(["." * 16] * 16)
SHUTDOWN = 0x0C
TRANSFER = re.compile(r"spi_transfer_stop: spi0\.0 .* tx=\[([-0-9a-f]{23})\]")


def on_the_wire(log: str) -> list[str]:
    """Each change of picture. A transfer has a word for each of four MAX7219s, in reading order."""
    registers = [[0] * 16 for _ in range(4)]
    pictures = [DARK]
    for line in log.splitlines():
        if transfer := TRANSFER.search(line):
            sent = bytes.fromhex(transfer[1].replace("-", ""))
            for chip, address, value in zip(registers, sent[::2], sent[1::2]):
                chip[address] = value
        elif (
            "spi_message_done" in line and (picture := _lit(registers)) != pictures[-1]
        ):
            pictures.append(picture)
    return pictures


def _lit(registers: list[list[int]]) -> str:
    rows = [
        "".join(f"{chip[digit] if chip[SHUTDOWN] else 0:08b}" for chip in pair)
        for pair in (registers[:2], registers[2:])
        for digit in range(1, 9)
    ]
    return "\n".join(rows).replace("0", ".").replace("1", "#")


def mock(script: str, data: Path, *flags: object) -> str:
    game = ["java", "-XX:TieredStopAtLevel=1", "-jar", TARGET / "deadwater.jar", "play"]
    settings = ["--display", "mock", "--config", "/dev/null", "--data-dir", data]
    return run(*game, *settings, *flags, given=script.encode()).decode()


def of_the_mock(script: str, data: Path, *flags: object) -> set[str]:
    """All that the mock shows in the 20 seconds after a script."""
    shown = mock(script + " show 20" * 1000, data, "--walls", "plain", *flags)
    return set(shown.strip().split("\n\n"))
