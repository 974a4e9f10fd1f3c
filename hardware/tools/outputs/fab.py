"""Writes what a board house needs: Gerbers and drills, a parts list and placements."""

import csv
import shutil
from pathlib import Path

import design
import pcb
from design import WORK, Row
from pcb import KiCad, kicad

FAB = WORK / "fab"
GERBERS = WORK / "gerbers"
LAYERS = "F_Cu In1_Cu In2_Cu B_Cu F_Mask B_Mask F_SilkS B_SilkS F_Paste Edge_Cuts"
# JLCPCB takes at most 200 designators in a row, so the LEDs go in two halves.
DESIGNATORS_PER_ROW = 128


def write_gerbers(board: KiCad) -> None:
    plotter = kicad.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(GERBERS))
    options.SetPlotFrameRef(False)
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseGerberX2format(False)
    options.SetIncludeGerberNetlistInfo(False)
    options.SetDrillMarksType(kicad.PCB_PLOT_PARAMS.NO_DRILL_SHAPE)
    options.SetExcludeEdgeLayer(True)
    options.SetSubtractMaskFromSilk(True)
    for layer in LAYERS.split():
        plotter.SetLayer(getattr(kicad, layer))
        plotter.OpenPlotfile(layer, kicad.PLOT_FORMAT_GERBER, layer)
        if not plotter.PlotLayer():
            raise RuntimeError(f"KiCad could not plot {layer}")
    plotter.ClosePlot()
    drills = kicad.EXCELLON_WRITER(board)
    drills.SetFormat(True)
    # Not mirrored, with a full header, and plated holes in a file apart from bare ones.
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.CreateDrillandMapFilesSet(str(GERBERS), True, False)
    shutil.make_archive(str(FAB / "gerbers"), "zip", GERBERS)


def write_table(file: Path, rows: list[Row]) -> None:
    with open(file, "w", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def assembly_tables(board: KiCad) -> tuple[list[Row], list[Row]]:
    """The rows of parts.csv and of placement.csv."""
    parts, (width, height) = pcb.parts(board), pcb.size(board)
    listed, placed = [], []
    for row in design.table("bom.csv"):
        if row["fitted_by"] != "factory":
            continue
        names = design.references(row)
        for first in range(0, len(names), DESIGNATORS_PER_ROW):
            in_row = names[first : first + DESIGNATORS_PER_ROW]
            listed.append(
                {
                    "Comment": row["value"],
                    "Designator": ",".join(in_row),
                    "Footprint": parts[names[0]].footprint.split(":")[1],
                    "Quantity": str(len(in_row)),
                    "Manufacturer": row["maker"],
                    "MPN": row["part_number"],
                    "LCSC Part #": row["lcsc"],
                }
            )
        for part in map(parts.__getitem__, names):
            x, y = part.at
            placed.append(
                {
                    "Designator": part.reference,
                    "Mid X": f"{x + width / 2:.3f}mm",
                    "Mid Y": f"{y + height / 2:.3f}mm",
                    "Layer": "Top",
                    "Rotation": f"{part.angle:g}",
                }
            )
    return listed, placed


def write(board: KiCad) -> None:
    FAB.mkdir(parents=True, exist_ok=True)
    write_gerbers(board)
    listed, placed = assembly_tables(board)
    write_table(FAB / "parts.csv", listed)
    write_table(FAB / "placement.csv", placed)
