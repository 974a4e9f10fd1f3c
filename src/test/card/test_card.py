"""What the card's owner does with a card reader and a plug. A boot is slow, so each shows much."""

import codecs
import io
import re
import unittest
import zipfile
from pathlib import Path

import pictures
from board import LOW_BATTERY, PANEL_SUPPLY, POWER_OFF, Board
from card import TARGET, Card, run, wins_in

BUILD = "build = handheld"
REEF = "name: Reef\n#####\n#P.E#\n#####\n"
MADE_HERE = "name: Made here\nP..E\n"
ONE_NAME_ON_FAT = {"Cove.level": "P...E\n", "cove.level": "P....E\n"}
BACKED_UP = {"levels/Bay.level": "P.#\n..E\n", "levels/Class/1.level": "P#.\n..E\n"}
ITALIAN = "language.name = Italiano\n"
# The emulator's kernel does not survive a tone.
SETTINGS = ["playlist = Visit", "walls = plain", "sound = no", "attract-after = 0"]
REPORTED = "The report (finds no|names a) fault"


def as_notepad_saves(lines: list[str]) -> bytes:
    return codecs.BOM_UTF8 + "\r\n".join(lines).encode()


def add_pack(card: Card) -> None:
    """A zip, among what macOS and Windows leave on a card."""
    pack = io.BytesIO()
    with zipfile.ZipFile(pack, "w") as packing:
        packing.writestr("reef.level", REEF)
    card.write("levels/Visit.zip", pack.getvalue())
    for clutter in (
        "levels/._Visit.zip",
        "._deadwater.conf",
        "System Volume Information/x.dat",
    ):
        card.write(clutter, b"\0\5\26\7\xff")


def in_tree(tree: Path, node: str, name: str) -> str:
    return run("fdtget", tree, node, name).decode().strip()


def wait_for_picture(board: Board, expected: set[str]) -> None:
    board.wait(
        "the mock's picture", lambda: pictures.on_the_wire(board.log())[-1] in expected
    )


def press_the_power_button(board: Board) -> None:
    """The emulator's pins make no edges, so a key stands in, unless a game has the keyboard."""
    board.wait_for_line("Watching system buttons .*Keyboard")
    board.press("power")
    board.wait_for_line("reboot: Power down")


class CardTest(unittest.TestCase):
    def test_the_image(self) -> None:
        card = Card("image")

        self.assertLessEqual(
            (TARGET / "deadwater-card.img.xz").stat().st_size, 120_000_000
        )
        self.assertEqual([kind for kind, _, _ in card.partitions], [0x0C])
        self.assertEqual(card.fat_faults(), [])
        self.assertIn("levels/", card.names())
        self.assertIn(
            "\nlanguage.name = English\r\n", card.text("language-example.txt")
        )
        self.assertNotRegex(card.text("deadwater.conf"), "sudo|/boot|/var|[^\r]\n")
        for source in (
            "linux",
            "raspi-firmware",
            "openjdk-21",
            "busybox",
            "systemd",
            "glibc",
        ):
            self.assertRegex(card.text("sources.txt"), f"(?m)^{source}=")
        for notice in (
            "deadwater",
            "raspi-firmware",
            "openjdk-21-jre-headless",
            "libc6",
        ):
            self.assertIn(f"== {notice} ==", card.text("notices.txt"))

    def test_what_only_a_real_board_needs(self) -> None:
        card = Card("boards")

        trees = [name for name in card.names() if name.endswith(".dtb")]
        self.assertEqual(len(trees), 5)
        for name in trees:
            tree = card.folder / name
            tree.write_bytes(card.read(name))
            dma = in_tree(tree, in_tree(tree, "/__symbols__", "dma"), "phandle")
            spi = "/soc/spi@7e204000"
            self.assertEqual(in_tree(tree, spi, "dmas"), f"{dma} 6 {dma} 7", name)
            self.assertEqual(in_tree(tree, spi, "dma-names"), "tx rx", name)

        system = card.folder / "system.img"
        system.write_bytes(card.read("system.img"))
        self.assertIn(b"/cpufreq-dt.ko", run("unsquashfs", "-l", system))
        aliases = run("unsquashfs", "-cat", system, "usr/lib/modules/*/modules.alias")
        self.assertIn(b"alias platform:cpufreq-dt cpufreq_dt", aliases)

        consoles = re.findall(r"console=\S+", card.text("cmdline.txt"))
        self.assertEqual(consoles, ["console=tty0"])
        clocks = re.findall(r"(?m)^core_freq.*", card.text("config.txt"))
        self.assertEqual(clocks, ["core_freq=250", "core_freq_min=250"])

    def test_a_new_card_drives_nothing_and_says_so(self) -> None:
        card = Card("new")

        with Board(card, "unedited") as board:
            board.wait_for_line("The report names a fault")
            self.assertFalse(board.is_high(PANEL_SUPPLY))

        self.assertNotIn("spi0.0", board.log())
        self.assertEqual(board.log().count("Starting deadwater.service"), 1)
        report = card.text("report.txt")
        self.assertIn("The game did not start", report)
        self.assertRegex(
            report, "config: failed - deadwater.conf names no build.*desk-ws2812"
        )

    def test_a_win_outlasts_a_power_cut_and_an_upgrade(self) -> None:
        card = Card("win")
        add_pack(card)
        card.plant("made-here.level", MADE_HERE)
        for name, level in ONE_NAME_ON_FAT.items():
            card.plant(name, level)
        card.write("copies/levels/made-here.level", REEF)
        chosen = card.text("deadwater.conf").replace(f"#{BUILD}", BUILD)
        settings = chosen.splitlines() + SETTINGS
        card.write("deadwater.conf.txt", as_notepad_saves(settings))

        won = self.win_and_cut_the_power(card)
        self.take_copies_and_run_flat(card, won)
        self.interrupt_an_upgrade(card)
        self.upgrade_with_a_mistake_and_another_save(card, settings, won)

    def win_and_cut_the_power(self, card: Card) -> set[str]:
        (card.folder / "Visit.zip").write_bytes(card.read("levels/Visit.zip"))
        flags = ("--levels-dir", card.folder, "--playlist", "Visit")
        title = pictures.of_the_mock("0", card.folder / ".title", *flags)
        start = pictures.of_the_mock("3000 a 20000", card.folder / ".start", *flags)
        moved = pictures.of_the_mock(
            "3000 a 20000 right 2000", card.folder / ".moved", *flags
        )

        with Board(card, "1-win") as board:
            board.wait_for_line("Found keyboard")
            shown = pictures.on_the_wire(board.log())[1:]
            self.assertGreater(len(shown), 3)
            self.assertTrue(board.is_high(PANEL_SUPPLY))
            self.assertLessEqual(set(shown), title)
            board.press("spc")
            wait_for_picture(board, start)
            board.press("right")
            wait_for_picture(board, moved - start)
            board.press("right")
            board.wait("the win to be saved", lambda: wins_in(card.save()), pause=2)
        return wins_in(card.save())

    def take_copies_and_run_flat(self, card: Card, won: set[str]) -> None:
        with Board(card, "2-low-battery") as board:
            board.wait_for_line(REPORTED)
            board.wait_for_line("Watching system buttons .*power-button")
            self.assertFalse(board.is_high(POWER_OFF))
            board.pull_low(LOW_BATTERY)
            board.wait_for_line("reboot: Power down")
            self.assertTrue(board.is_high(POWER_OFF))

        self.assertEqual(pictures.on_the_wire(board.log())[-1], pictures.DARK)
        self.assertIn("deadwater.service: Deactivated successfully", board.log())
        self.assertEqual(wins_in(card.save()), won)
        self.assertEqual(card.text("copies/deadwater.save"), card.save())
        self.assertEqual(card.text("copies/levels/made-here.level"), MADE_HERE)
        [owners] = [name for name in card.names() if name.endswith("-made-here.level")]
        self.assertEqual(card.text(owners), REEF)
        coves = [name for name in card.names() if "cove" in name.lower()]
        self.assertCountEqual(map(card.text, coves), ONE_NAME_ON_FAT.values())
        report = card.text("report.txt")
        for line in (
            "The game started",
            "config: ok - deadwater.conf.txt",
            # The owner's level in "copies" has been taken in too.
            "levels: ok - 5 of",
            "files: ok",
        ):
            self.assertIn(line, report)
        self.assertNotRegex(report, "failed -|warning -|sudo")

    def interrupt_an_upgrade(self, card: Card) -> None:
        card.write("system.img", card.read("system.img")[:1_000_000])

        with Board(card, "3-half-an-upgrade") as board:
            board.wait_for_line("Deadwater cannot start")
            board.wait(
                "the advice",
                lambda: "Copy all the files of the upgrade" in card.text("report.txt"),
            )

    def upgrade_with_a_mistake_and_another_save(
        self, card: Card, settings: list[str], won: set[str]
    ) -> None:
        for name in ("system.img", "kernel8.img", "initrd.gz"):
            card.write(name, "of an older version")
        card.write("languages/it.properties", ITALIAN)
        card.upgrade()
        self.assertIn("has not started since", card.text("report.txt"))
        mistakes = ["brightness = 99", "pin-piezo = 18"]
        card.write("deadwater.conf.txt", as_notepad_saves(mistakes + settings))
        other = card.folder / ".other"
        other.mkdir()
        (other / "made.level").write_text(MADE_HERE)
        pictures.mock("3000 a 20000" + " right 1000" * 3, other, "--playlist", "own")
        pictures.mock("3000 a 20000 right 9000", other, "--kiosk", "yes")
        brought = (other / "deadwater.save").read_text()
        card.write("copies/deadwater.save", brought)
        backup = io.BytesIO()
        with zipfile.ZipFile(backup, "w") as packing:
            packing.writestr("deadwater.save", brought)
            for name, text in BACKED_UP.items():
                packing.writestr(name, text)
        card.write("deadwater-backup.zip", backup.getvalue())
        card.write("Deadwater.txt", "Notes for the front desk")

        with Board(card, "4-upgrade") as board:
            board.wait_for_line("The report names a fault")
            board.wait_for_line("Finished deadwater-copies.service")
            board.wait_for_line("Found keyboard")
            self.assertGreater(len(pictures.on_the_wire(board.log())), 2)

        self.assertEqual(len(won | wins_in(brought)), 2)
        for name, text in BACKED_UP.items():
            self.assertEqual(card.text(f"copies/{name}"), text)
        self.assertEqual(
            wins_in(card.text("copies/deadwater.save")), won | wins_in(brought)
        )
        self.assertRegex(
            card.text("copies/counts.csv"), r"period,visits,seconds,wins\s+[^,]+,1,"
        )
        self.assertEqual(card.text("languages/it.properties"), ITALIAN)
        report = card.text("report.txt")
        self.assertRegex(report, r"languages: ok - .*\bit\b")
        self.assertIn("config: failed - deadwater.conf.txt:1: brightness", report)
        self.assertRegex(report, "pwm: warning .* only on GPIO 12")
        self.assertNotRegex(report, "sudo|overlay|/boot|`")

    def test_faults_are_explained_and_only_power_off_cuts_the_supply(self) -> None:
        card = Card("dark")
        card.write("deadwater.conf", "build = oled\n")
        card.plant("made-here.level", MADE_HERE)
        card.fill(leaving=1_000_000)

        with Board(card, "reboot") as board:
            board.wait_for_line("The report names a fault")
            board.wait_for_line("Watching system buttons .*Keyboard")
            board.press("ctrl-alt-delete")
            board.wait_for_line("reboot: Restarting system")
            self.assertFalse(board.is_high(POWER_OFF))

        report = card.text("report.txt")
        self.assertIn("The game did not start", report)
        self.assertRegex(
            report, "config: failed - deadwater.conf:1: build must be .*oled-hat"
        )
        self.assertIn("card: failed - The card is full", report)
        self.assertNotIn("copies/levels/made-here.level", card.names())
        self.assertEqual(pictures.on_the_wire(board.log()), [pictures.DARK])
        self.assertEqual(card.fat_faults(), [])

        # As PowerShell's >> leaves it.
        appended = "chip = ws2812\r\n".encode("utf-16-le")
        card.write("deadwater.conf", b"chip = max7219\r\n" + appended)
        with Board(card, "power-key") as board:
            board.wait_for_line("The report names a fault")
            press_the_power_button(board)
            self.assertTrue(board.is_high(POWER_OFF))

        self.assertNotIn("spi0.0", board.log())
        self.assertRegex(card.text("report.txt"), "config: failed .*not UTF-8.*UTF-16")

    def test_power_off_leaves_gpio_27_alone_when_a_button_has_it(self) -> None:
        card = Card("button")
        card.write("DEADWATER.TXT", "Pin-Menu = 27".encode("utf-16"))

        with Board(card, "power-key") as board:
            press_the_power_button(board)
            self.assertFalse(board.is_high(POWER_OFF))
