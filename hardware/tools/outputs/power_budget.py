"""Writes the power budget, from the formula that the MAX7219 driver uses."""

import csv
from typing import NamedTuple

import design
from design import OUT

PANELS = {"8x8": 1, "16x16": 4, "32x8": 4, "32x16": 8, "32x32": 16}
TYPICAL_SHARE_LIT = 0.5
MODULE_LED_MA = 40
DEFAULT_BUDGET_MA = 350
PI_IDLE_MA, PI_BUSY_MA = 120, 600
CONVERTER_LIMIT_MA = 1000
CELL_MAH, CELL_VOLTS, OUTPUT_VOLTS = 2500, 3.7, 5.2
# The charger senses a low cell behind its own switch, so under load it gives up early.
LOW_VOLTS, SWITCH_OHMS = 3.2, 0.2
USABLE, EFFICIENCY = 0.8, 0.85
SUPPLY_MAH = CELL_MAH * USABLE * EFFICIENCY * CELL_VOLTS / OUTPUT_VOLTS
SHOWN_BRIGHTNESS = [0, 2, 4, 8, 15]


class Load(NamedTuple):
    panel: str
    lit: int
    brightness: int
    led_milliamps: float = MODULE_LED_MA

    def milliamps(self) -> float:
        duty = (2 * self.brightness + 1) / 32
        return 8 * PANELS[self.panel] + self.led_milliamps / 8 * self.lit * duty

    def within_budget(self) -> "Load":
        if self.brightness == 0 or self.milliamps() <= DEFAULT_BUDGET_MA:
            return self
        return self._replace(brightness=self.brightness - 1).within_budget()


def load(panel: str, share_lit: float, brightness: int) -> Load:
    return Load(panel, round(64 * PANELS[panel] * share_lit), brightness)


def handheld_setting(key: str) -> int:
    return int(design.setting((design.HARDWARE / "handheld.conf").read_text(), key))


def test_mode_milliamps() -> float:
    return Load("16x16", 256, 15, handheld_setting("led-current")).milliamps()


def cell_amps(output_milliamps: float) -> float:
    """What the cell gives when it is nearly empty."""
    return output_milliamps / 1000 * OUTPUT_VOLTS / EFFICIENCY / LOW_VOLTS


def most_cell_amps() -> float:
    return cell_amps(PI_BUSY_MA + test_mode_milliamps())


def write_csv() -> None:
    with open(OUT / "power-budget.csv", "w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow("panel modules lit_pixels brightness display_ma".split())
        for panel, modules in PANELS.items():
            for share in (TYPICAL_SHARE_LIT, 1):
                for brightness in range(16):
                    row = load(panel, share, brightness)
                    cells = [panel, modules, row.lit, brightness, row.milliamps()]
                    writer.writerow(cells)


def markdown(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def handheld_section() -> str:
    led, shipped, budget = map(
        handheld_setting, ("led-current", "brightness", "current-budget")
    )
    rows = []
    for brightness in sorted({0, 4, shipped, 15}):
        half = Load("16x16", 128, brightness, led).milliamps()
        hours = (f"{SUPPLY_MAH / (half + pi):.1f}" for pi in (PI_BUSY_MA, PI_IDLE_MA))
        rows.append([str(brightness), f"{half:.0f}", " to ".join(hours)])
    test_mode = test_mode_milliamps()
    usual = cell_amps(PI_IDLE_MA + Load("16x16", 128, shipped, led).milliamps())
    busy = cell_amps(PI_BUSY_MA + budget)
    late, early = (LOW_VOLTS + SWITCH_OHMS * amps for amps in (usual, busy))
    return f"""Its `led-current` is {led}, and it starts at brightness {shipped}.

{markdown(["Brightness", "Display mA, half lit", "Hours of play"], rows)}

The hours run from a busy Zero 2 W ({PI_BUSY_MA} mA) to an idle one ({PI_IDLE_MA} mA).
They assume that {USABLE:.0%} of the {CELL_MAH} mAh cell is usable and that the converter
is {EFFICIENCY:.0%} efficient, which leaves {SUPPLY_MAH:.0f} mAh at {OUTPUT_VOLTS} V.

In play the driver holds the panel to {budget} mA. In test mode it draws {test_mode:.0f} mA,
which beside a busy Pi is still inside the converter's {CONVERTER_LIMIT_MA} mA.

Beside a busy Pi, a nearly empty cell gives up to {busy:.1f} A in play and
{most_cell_amps():.1f} A in test mode. The charger reports a low cell at {LOW_VOLTS} V, but
measures behind a switch of {SWITCH_OHMS} ohm. So the game shuts down with the cell at about
{late:.1f} V if the Pi is idle, and {early:.1f} V if it is busy."""


def write_page() -> None:
    heads = ["Panel", *(f"Brightness {n}" for n in SHOWN_BRIGHTNESS)]
    currents, limits = [], []
    for panel in PANELS:
        half = [load(panel, TYPICAL_SHARE_LIT, n) for n in SHOWN_BRIGHTNESS]
        full = [load(panel, 1, n) for n in SHOWN_BRIGHTNESS]
        both = [
            f"{a.milliamps():.0f} / {b.milliamps():.0f}" for a, b in zip(half, full)
        ]
        currents.append([panel, *both])
        dimmed = [loads[-1].within_budget().brightness for loads in (half, full)]
        limits.append([panel, *map(str, dimmed)])
    (OUT / "power-budget.md").write_text(
        f"""<!-- Written by tools/outputs/power_budget.py. -->
# Power budget

Every figure is an estimate from the formula that the MAX7219 driver uses, not a
measurement. The tables are for plain walls; a board with dim walls usually draws less.

    display mA = 8 x modules + led-current / 8 x lit pixels x (2 x brightness + 1) / 32

## The handheld

{handheld_section()}

## Modules on the desk

The usual modules give each LED {MODULE_LED_MA} mA. This is their current in mA, half lit
/ all lit; [power-budget.csv](power-budget.csv) has all 16 brightness levels.

{markdown(heads, currents)}

A panel that wakes in test mode draws the last figure in its row, whatever the software
wants. Size an unswitched supply for that.

The driver dims each frame until it fits `current-budget`, which is {DEFAULT_BUDGET_MA} mA
unless you change it. That allows this brightness at most:

{markdown(["Panel", "Half lit", "All lit"], limits)}
"""
    )


def write() -> None:
    write_csv()
    write_page()
