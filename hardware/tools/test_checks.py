"""Plants faults in the design, to show that each check can fail."""

import tempfile
import unittest
from collections.abc import Iterable
from pathlib import Path
from shutil import copytree

import design
import pcb
from checks import agreement, fit, latch, meshes, netlist, order, picture, rules
from design import CHARGER, PI, SCHEMATIC, Row
from outputs import fab
from pcb import KiCad, Parts, kicad

PARTS = pcb.parts(pcb.load())
MIRRORED = {n: p._replace(at=(-p.at[0], p.at[1])) for n, p in PARTS.items()}
CONFIG = (design.HARDWARE / "handheld.conf").read_text()


def rewired(name: str, nets: dict[int, str]) -> Parts:
    pads = [
        pad._replace(net=nets.get(int(pad.number or 0), pad.net))
        for pad in PARTS[name].pads
    ]
    return PARTS | {name: PARTS[name]._replace(pads=pads)}


def crossed(name: str, one: int, other: int) -> Parts:
    return rewired(name, {one: PARTS[name].net(other), other: PARTS[name].net(one)})


def valued(name: str, value: str) -> Parts:
    return PARTS | {name: PARTS[name]._replace(value=value)}


def edited(table: str, column: str, old: str, new: str) -> list[Row]:
    rows = design.table(table)
    return [row | {column: new} if row[column] == old else row for row in rows]


class Planted(unittest.TestCase):
    def finds(self, faults: Iterable[str], *expected: str) -> None:
        report = "\n".join(faults)
        for words in expected:
            self.assertIn(words, report)


class Rules(Planted):
    def test_a_cut_track_a_short_a_thin_track_and_a_small_drill(self) -> None:
        board = pcb.load()
        tracks = list(board.GetTracks())

        def first(net: str, kind: str = "PCB_TRACK") -> KiCad:
            return next(
                t for t in tracks if (t.GetNetname(), t.GetClass()) == (net, kind)
            )

        first("/KILL").SetLayer(kicad.In1_Cu)
        first("/PUSH").SetWidth(kicad.FromMM(0.1))
        first("GND", "PCB_VIA").SetDrill(kicad.FromMM(0.2))
        first("/BUZZ").SetEnd(first("/PIEZO").GetStart())
        self.finds(
            rules.faults(board),
            "[unconnected_items]",
            "[track_width]",
            "[drill_out_of_range]",
            "[clearance]",
        )


class Agreement(Planted):
    def schematic_with(self, old: str, new: str) -> Iterable[str]:
        with tempfile.TemporaryDirectory() as scratch:
            copytree(SCHEMATIC.parent, scratch, dirs_exist_ok=True)
            copy = Path(scratch) / SCHEMATIC.name
            copy.write_text(SCHEMATIC.read_text().replace(old, new, 1))
            return agreement.schematic_faults(PARTS, netlist.read(copy))

    def test_a_wrong_label_in_the_schematic(self) -> None:
        faults = self.schematic_with('(label "BTN_UP"', '(label "BTN_DOWN"')
        self.finds(faults, "J1 pin 29 is on another net")

    def test_a_missing_wire_in_the_schematic(self) -> None:
        self.finds(self.schematic_with("(wire ", "(polyline "), "is on another net")

    def test_a_wrong_value_in_the_schematic(self) -> None:
        self.finds(self.schematic_with('"Value" "330"', '"Value" "33"'), "R14 is 33")

    def test_a_pin_table_that_has_moved_on(self) -> None:
        faults = agreement.pin_table_faults(
            PARTS, edited("pins.csv", "header", "29", "7")
        )
        self.finds(faults, "pin 7 is not GPIO 5", "header pin 29 is on 'BTN_UP'")

    def test_a_backward_diode_and_misplaced_buttons(self) -> None:
        pins = design.table("pins.csv")
        for parts, words in [
            (crossed("D257", 1, 2), "Low battery does not reach"),
            (rewired("SW1", {1: "BTN_DOWN"}), "Up does not reach"),
            (MIRRORED, "do not lie in their directions"),
        ]:
            self.finds(agreement.pin_table_faults(parts, pins), words)

    def test_a_wrong_parts_list(self) -> None:
        for column, old, new, words in [
            ("references", "D1-D256", "D1-D255", "lacks D256"),
            ("references", "R14", "R14 R15", "R15 too many"),
            ("value", "68k", "10k", "R1 is 68k on the board"),
            ("quantity", "256", "255", "are not 255 parts"),
        ]:
            bom = edited("bom.csv", column, old, new)
            self.finds(agreement.parts_list_faults(PARTS, bom), words)


class Order(Planted):
    def test_every_led_in_one_row(self) -> None:
        (first, second, *rest), placed = fab.assembly_tables(pcb.load())
        joined = first | {"Designator": f"{first['Designator']},{second['Designator']}"}
        faults = order.table_faults([joined, *rest], placed[1:])
        self.finds(faults, "256 designators", "wrong quantity", "different parts")

    def test_a_socket_for_the_factory_and_a_code_that_is_missing(self) -> None:
        bom = [
            row | {"fitted_by": "factory"} if row["references"] == PI else row
            for row in edited("bom.csv", "lcsc", "C2286", "")
        ]
        faults = order.assembly_faults(PARTS, bom, "")
        self.finds(faults, "J1 is not a surface-mount", "D1-D256 has no LCSC code")

    def test_a_weak_cell_and_a_white_sheet(self) -> None:
        bom = [
            {"description": "lithium-polymer", "substitutes": "1 A in and 1.5 A out"},
            {"description": "Diffuser: opal sheet"},
        ]
        self.finds(order.bought_faults(bom), "the 1.8 A", "must be tinted")


class Picture(Planted):
    def test_a_reversed_led(self) -> None:
        self.finds(picture.faults(crossed("D1", 1, 2)), "picture 1,")

    def test_a_reversed_led_that_the_test_picture_leaves_dark(self) -> None:
        self.finds(picture.faults(crossed("D256", 1, 2)), "picture 2,")

    def test_an_led_turned_round_with_its_nets(self) -> None:
        board = pcb.load()
        board.FindFootprintByReference("D9").SetOrientationDegrees(180)
        self.finds(picture.faults(pcb.parts(board)), "D9's cathode")

    def test_crossed_segments_digits_and_clock(self) -> None:
        for pins in (22, 17), (2, 11), (12, 13):
            self.finds(picture.faults(crossed("U3", *pins)), "picture 1,")

    def test_a_mirrored_panel(self) -> None:
        self.finds(picture.faults(MIRRORED), "picture 1,")

    def test_a_shifter_that_is_not_enabled(self) -> None:
        self.finds(picture.faults(rewired("U5", {4: "5V_DISP"})), "picture 1,")

    def test_the_current_resistor_of_a_module(self) -> None:
        faults = picture.current_faults(valued("R2", "10k"), CONFIG)
        self.finds(faults, "led-current is 10", "overloads the converter")


class Fit(Planted):
    def test_a_socket_on_the_front(self) -> None:
        board = pcb.load()
        socket = board.FindFootprintByReference(PI)
        socket.Flip(socket.GetPosition(), True)
        self.finds(
            fit.faults(pcb.parts(board)),
            "J1 is not on the back",
            "pin 2 of the Pi misses its pad by 5.08 mm",
            "no hole meets that of the Pi",
        )

    def test_a_charger_turned_round(self) -> None:
        board = pcb.load()
        pins = board.FindFootprintByReference(CHARGER)
        pins.SetOrientationDegrees(pins.GetOrientationDegrees() + 180)
        self.finds(fit.faults(pcb.parts(board)), "no hole meets that of the charger")

    def test_a_hole_out_by_a_fifth_of_a_millimetre(self) -> None:
        board = pcb.load()
        hole = board.FindFootprintByReference(PI).FindPadByNumber("")
        hole.Move(kicad.wxPoint(kicad.FromMM(0.2), 0))
        self.finds(fit.faults(pcb.parts(board)), "no hole meets that of the Pi")


class Latch(Planted):
    def spoils(self, parts: Parts, name: str, words: str) -> None:
        story = next(story for story in latch.STORIES if story.name.startswith(name))
        self.finds(latch.story_faults(parts, story, 5.0), words)

    def test_it_never_starts(self) -> None:
        self.spoils(rewired("SW8", {2: "VS"}), "starts", "not on")

    def test_it_starts_at_a_bump(self) -> None:
        self.spoils(valued("C13", "1nF"), "ignores", "not off")

    def test_it_does_not_hold(self) -> None:
        self.spoils(rewired("R11", {1: "GND"}), "starts", "not on")

    def test_it_stays_on_after_a_halt(self) -> None:
        self.spoils(rewired("Q1", {3: ""}), "waits", "not off")

    def test_it_stays_on_with_a_low_battery(self) -> None:
        self.spoils(crossed("D257", 1, 2), "cuts on a low", "not off")

    def test_it_cuts_before_the_halt(self) -> None:
        self.spoils(valued("C14", "1nF"), "waits", "not on")

    def test_it_cannot_be_forced_off(self) -> None:
        self.spoils(valued("C14", "10uF"), "is forced", "not off")

    def test_the_cell_reaches_a_gpio(self) -> None:
        self.spoils(rewired(CHARGER, {6: "LOW_BAT"}), "starts", "a GPIO goes over")

    def test_the_bypass_does_nothing(self) -> None:
        self.spoils(rewired("SW9", {3: "LATCH_EN"}), "is bypassed", "not on")


class Case(Planted):
    def test_a_hole_in_a_mesh(self) -> None:
        self.finds(meshes.print_faults(meshes.read("pad")[1:], 1), "not watertight")

    def test_a_shell_that_prints_upside_down(self) -> None:
        turned = [(flip(a), flip(b), flip(c)) for a, b, c in meshes.read("back")]
        self.finds(meshes.print_faults(turned, 1), "needs support", "on the bed")

    def test_a_collision_and_a_blind_search(self) -> None:
        self.finds(meshes.collisions(meshes.read("pad")), "collide", "missed its probe")


def flip(point: meshes.Point) -> meshes.Point:
    return -point[0], point[1], 30 - point[2]
