"""Times the card from the kernel's start to its first picture, on the emulated Pi.

It takes turns with a bare card, which is the same but has the game as its first process.
usage: PYTHONPATH=src/test/card card_start.py ROUNDS
"""

import re
import shutil
import statistics
import sys

import pictures
from board import Board
from card import TARGET, Card, run

BARE_INIT = """#!/usr/bin/busybox sh
export PATH=/usr/bin:/usr/sbin DEADWATER_CARD=/boot/firmware STATE_DIRECTORY=/var/lib/deadwater
mount -t tmpfs tmp /tmp
mount -t ext4 -o noatime,loop,offset={data_start} "${{1%p1}}" /var/lib/deadwater
echo '<1>Java starts' > /dev/kmsg
exec deadwater play --display pi
"""


def bare_card() -> Card:
    card = Card("bare")
    root, system = card.folder / "root", card.folder / "system.img"
    run("cp", "-a", TARGET / "card/root", root)
    (root / "init").write_text(BARE_INIT.format(data_start=card.data_start))
    run(
        "mksquashfs",
        root,
        system,
        "-no-xattrs",
        "-comp",
        "zstd",
        "-Xcompression-level",
        9,
    )
    card.write("system.img", system.read_bytes())
    shutil.rmtree(root)
    return card


def seconds_at(line: str) -> float:
    return float(re.findall(r"[0-9.]+", line)[0])


def boot(card: Card) -> tuple[float, float]:
    """The kernel's times of the first picture, and of Java's start if the card tells it."""
    with Board(card, "start", kernel="") as board:
        board.wait("a picture", lambda: len(pictures.on_the_wire(board.log())) > 1)
    lines = board.log().splitlines()
    while len(pictures.on_the_wire("\n".join(lines[:-1]))) > 1:
        lines.pop()
    java = [seconds_at(line) for line in lines if "Java starts" in line]
    return seconds_at(lines[-1]), sum(java)


def main(rounds: int) -> None:
    card, bare = Card("timed"), bare_card()
    for each in (card, bare):
        each.write("deadwater.conf", "build = handheld\nwalls = plain\nsound = no\n")
    ratios = []
    for _ in range(rounds):
        (whole, _), (least, java) = boot(card), boot(bare)
        ratios.append(whole / least)
        print(
            f"card {whole:.1f} s, bare {least:.1f} s, of which Java {least - java:.1f} s"
        )
    print(f"median ratio {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
