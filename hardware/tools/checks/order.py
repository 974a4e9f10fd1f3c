"""Holds the order to what a board house takes, and the bought parts to what the design needs."""

import re
from collections.abc import Iterator

import design
from design import Row
from outputs.power_budget import most_cell_amps
from pcb import Parts

# JLCPCB refuses a longer row.
MOST_DESIGNATORS = 200


def table_faults(listed: list[Row], placed: list[Row]) -> Iterator[str]:
    """Takes the rows of the factory's parts.csv and placement.csv."""
    names = []
    for row in listed:
        in_row = row["Designator"].split(",")
        names += in_row
        if len(in_row) > MOST_DESIGNATORS:
            yield f"the row of {in_row[0]} has {len(in_row)} designators"
        if len(in_row) != int(row["Quantity"]):
            yield f"the row of {in_row[0]} has the wrong quantity"
    if sorted(names) != sorted(row["Designator"] for row in placed):
        yield "parts.csv and placement.csv name different parts"


def assembly_faults(parts: Parts, bom: list[Row], manual: str) -> Iterator[str]:
    """The cheapest assembly is surface-mount parts on one side, each found by its code."""
    for row in (row for row in bom if row["fitted_by"] == "factory"):
        for part in map(parts.__getitem__, design.references(row)):
            if part.on_back or any(pad.number and pad.drill for pad in part.pads):
                yield f"{part.reference} is not a surface-mount part on the top"
        has_code = re.fullmatch(r"C\d+", row["lcsc"])
        if not has_code and f"`{row['part_number']}`" not in manual:
            yield f"{row['references']} has no LCSC code, and handheld.md does not say so"


def bought_faults(bom: list[Row]) -> Iterator[str]:
    cell, sheet = (
        next(row for row in bom if words in row["description"])
        for words in ("lithium-polymer", "Diffuser")
    )
    rating = re.search(r"([\d.]+) A out", cell["substitutes"])
    if not rating or float(rating[1]) < most_cell_amps():
        yield f"the cell must be rated for the {most_cell_amps():.1f} A that it may give"
    if (
        not re.search("red|smoked", sheet["description"])
        or "opal" in sheet["description"]
    ):
        yield "the diffuser must be tinted, or a lit room outshines the LEDs"
