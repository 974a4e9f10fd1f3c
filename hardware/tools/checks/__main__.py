import sys

import design
import pcb
from checks import agreement, fit, latch, netlist, order, picture, rules
from outputs import fab

board = pcb.load()
parts = pcb.parts(board)
config = (design.HARDWARE / "handheld.conf").read_text()
manual = (design.HARDWARE / "handheld.md").read_text()
bom = design.table("bom.csv")
claims = {
    "no rule is broken and no connection open": rules.faults(board),
    "the schematic agrees": agreement.schematic_faults(
        parts, netlist.read(design.SCHEMATIC)
    ),
    "pins.csv agrees": agreement.pin_table_faults(parts, design.table("pins.csv")),
    "bom.csv agrees": agreement.parts_list_faults(parts, bom),
    "a board house takes the two tables": order.table_faults(
        *fab.assembly_tables(board)
    ),
    "the cheapest assembly can fit its parts": order.assembly_faults(
        parts, bom, manual
    ),
    "the cell and the diffuser suit the design": order.bought_faults(bom),
    "the driver's pictures land on the right LEDs": picture.faults(parts),
    "the LED current is that of handheld.conf": picture.current_faults(parts, config),
    "the Pi and the charger meet their pads and holes": fit.faults(parts),
    "the latch switches as it should": latch.faults(parts),
}
failed = False
for claim, search in claims.items():
    faults = list(search)
    print(f"{'FAILED' if faults else 'ok'}: {claim}", *faults, sep="\n")
    failed = failed or bool(faults)
sys.exit(failed)
