// The Deadwater handheld's case. Lengths are in millimetres.
// Seen by the player, x runs right and y up from the middle of the panel; z rises from the back.
// After changing a number, run build.sh: it proves again that everything fits and prints.

// What to draw. The first six come out lying as they print.
part = "assembled"; // [front, back, grid, pad, caps, pad_test, assembled, exploded, inside, overlaps]

/* [Case] */
corner_radius = 12.5;
wall = 2.2;
back_thickness = 1.6;
back_edge_radius = 5;
front_edge_radius = 3.5;
// Plastic in front of the diffuser's margin
bezel = 1.2;
engraved = true;

/* [Printer] */
// Gap on each side of parts that slide or nest
clearance = 0.25;
// Hole in which an M2 self-tapping screw cuts its thread
pilot_diameter = 1.7;
// Hole that grips a piece of 1.75 mm filament
pipe_bore = 1.95;
// How far the pad and caps can lift off their switches
cap_play = 0.3;
// Facets in a quarter of the case's outline
corner_facets = 16;

/* [Measure these on your own parts] */
diffuser_thickness = 1;
// Width, length and thickness, at the top of the maker's tolerance
cell_size = [50.5, 62.5, 8.1];
// From the Pi's top to the board's back: the length of the standoffs
pi_gap = 11;
// From the charger's underside to the board's back: the plastic of its pin strip
charger_gap = 2.5;

/* [Hidden] */
// A folder of exported STLs for the views to show; without one they draw the model itself.
stl_folder = "";

include <enclosure/board.scad>
include <enclosure/layout.scad>
include <enclosure/shapes.scad>
include <enclosure/lettering.scad>
include <enclosure/front.scad>
include <enclosure/back.scad>
include <enclosure/grid.scad>
include <enclosure/caps.scad>
include <enclosure/stand-ins.scad>
include <enclosure/overlaps.scad>
include <enclosure/frame.scad>
include <enclosure/views.scad>

if (part == "front") face_down() front();
else if (part == "back") back();
else if (part == "grid") face_down(ceiling_z) grid();
else if (part == "pad") pad();
else if (part == "caps") caps_and_spacers();
else if (part == "pad_test") face_down() pad_test();
else if (part == "assembled") assembled_view();
else if (part == "exploded") exploded_view();
else if (part == "inside") inside_view();
else if (part == "overlaps") overlaps();
else assert(false, str("there is no part called ", part));
