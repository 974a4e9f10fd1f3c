"""Cuts one card's power again and again: at any moment, in a save, and in a write to FAT.

usage: power_cuts.py CUTS
"""

import random
import re
import sys
import time
from itertools import chain, count, cycle

import pictures
from board import Board
from card import Card, wins_in

SETTINGS = (
    "build = handheld\nplaylist = A, B\nwalls = plain\nsound = no\nattract-after = 0\n"
)
MOMENTS = (
    "in a save",
    "in a write to FAT",
    "in a save",
    "in a write to FAT",
    "at any moment",
)
# These lead past the title and the home menu, where a step to the right would go astray.
FIRST_KEYS = ("spc",) * 6
# Any fixed round of keys may be caught in a lesson for good.
KEYS = ("right", "spc") * 3 + ("z",)
SECONDS_BETWEEN_KEYS = 0.4
# A start writes the save's copy and the report to FAT, in about nine sectors each.
MOST_SECTORS = {"in a save": 400, "in a write to FAT": 18}

# All that a cut may leave behind is the mark of an open partition, and clusters that no file has.
HARMLESS = re.compile(
    "Dirty bit is set|Automatically removing dirty bit|Reclaimed [0-9]+ unused cluster"
    "|Free cluster summary|Auto-correcting|FATs differ but appear to be intact|Using first FAT"
    "|differences between boot sector and its backup|This is mostly harmless|^ *65:01/00$"
    "|Not automatically fixing this|Leaving filesystem unchanged|^$"
)


def fresh_card() -> Card:
    """Each level of its packs is won by a step to the right, and differs from the rest in walls."""
    card = Card("power-cuts")
    card.write("deadwater.conf", SETTINGS)
    for number in range(2 * 99):
        walls = f"{number:08b}".replace("0", ".").replace("1", "#")
        card.write(f"levels/{'AB'[number % 2]}/{number}.level", f"PE......\n{walls}\n")
    return card


def play_until_cut(card: Card, name: str, moment: str, dice: random.Random) -> set[str]:
    """Returns the wins that were known to be kept before the cut."""
    trace = card.folder / "writes.log"
    trace.write_text("")
    kept: set[str] = set()
    fingers = random.Random(name)
    keys = chain(FIRST_KEYS, (fingers.choice(KEYS) for _ in count()))
    pressed_at = 0.0

    def sectors_written() -> int:
        places = [int(at, 16) for at in re.findall(r"addr (0x\w+) ", trace.read_text())]
        return sum((at >= card.data_start) == (moment == "in a save") for at in places)

    def play() -> None:
        nonlocal pressed_at
        if time.monotonic() > pressed_at + SECONDS_BETWEEN_KEYS:
            pressed_at = time.monotonic()
            if "Found keyboard" in board.log():
                board.press(next(keys))

    def has_written(sectors: int) -> bool:
        play()
        return sectors_written() >= sectors

    def has_won() -> bool:
        play()
        kept.update(wins_in(card.save()))
        return bool(kept - before)

    before = wins_in(card.save())
    with Board(card, name, "-trace", "sdcard_write_block", "-D", str(trace)) as board:
        if moment == "at any moment":
            time.sleep(dice.uniform(0, 60))
            return kept
        board.wait("a picture", lambda: len(pictures.on_the_wire(board.log())) > 1)
        if moment == "in a save":
            board.wait("a new win", has_won)
        last = sectors_written() + dice.randint(1, MOST_SECTORS[moment])
        board.wait(f"the moment {moment}", lambda: has_written(last), pause=0.002)
    return kept


def main(cuts: int) -> None:
    dice = random.Random(1)
    card = fresh_card()
    fixed = {name: card.read(name) for name in card.names() if not name.endswith("/")}
    kept: set[str] = set()
    for number, moment in zip(range(1, cuts + 1), cycle(MOMENTS)):
        # So that this start has something to write.
        if "report.txt" in card.names():
            card.delete("report.txt")
        kept |= play_until_cut(card, f"cut-{number}", moment, dice)

        copy = card.text("copies/deadwater.save")
        assert not copy or re.search(
            r"\ncrc32 \w+\n$", copy
        ), "The save's copy is torn."
        kept |= wins_in(copy)
        saved = wins_in(card.save())
        assert kept <= saved, f"These wins are lost: {kept - saved}"
        kept = saved
        faults = card.fat_faults()
        assert all(HARMLESS.search(fault) for fault in faults), faults
        print(f"cut {number} {moment}: {len(kept)} wins kept", flush=True)

    with Board(card, "last") as board:
        board.wait_for_line("The report finds no fault")
        board.wait(
            "the copy", lambda: wins_in(card.text("copies/deadwater.save")) == kept
        )
    assert all(card.read(name) == content for name, content in fixed.items())
    print(
        f"After {cuts} cuts the card starts, with all {len(kept)} wins and every file whole."
    )


if __name__ == "__main__":
    main(int(sys.argv[1]))
