// The pictures. Nothing here is printed.

front_colour = "#27b3b0";
back_colour = "#3f6fa3";
cap_colours = ["#ff6b4a", "#ffc145", "#f4efe2", "#24476b"];
ivory = "#f4efe2";

// A preview of the exported mesh is both quicker and cleaner than one of the model.
module mesh(name) if (stl_folder == "") render() children(); else import(str(stl_folder, "/", name, ".stl"));

module shown_front() {
  color(front_colour) face_down() mesh("front") face_down() front();
  block(ivory, depth - engraving_depth, depth - 0.05) engraving(); // paint wiped into the lettering
}
module shown_back() color(back_colour) mesh("back") back();
module shown_grid() color(plastic) face_down(ceiling_z) mesh("grid") face_down(ceiling_z) grid();

module shown_caps() up(cap_z) {
  color(ivory) translate(pad_centre) mesh("pad") pad();
  for (i = indices(caps)) color(cap_colours[i]) translate(centre_of(caps[i][0])) cap(caps[i]);
}

module glow() for (state = [["#", "#ff6a3c"], ["+", "#8a1c14"], [".", "#2a1416"]])
  block(state[1], ceiling_z, ceiling_z + diffuser_thickness + 0.1)
    at(pixels(frame, state[0]) * led_pitch) square(led_pitch - grid_wall, center = true);

module main_board() {
  board();
  board_parts();
  block(ivory, board_top_z, board_top_z + 0.8) at_leds() square([1.6, 0.8], center = true);
}

module assembled_view() {
  shown_back();
  light_pipes();
  cell();
  pi();
  charger();
  main_board();
  diffuser();
  glow();
  shown_caps();
  shown_front();
}

// Text that faces the camera, `offset` away on the page from the point that its line starts at.
module callout(words, point, offset) color("#1d2733") translate(point) rotate($vpr) {
  side = sign(offset.x);
  linear_extrude(0.1) hull() at([[0, 0], offset]) circle(0.22);
  linear_extrude(0.1) translate(offset + [2 * side, 0])
    text(words, size = 4, font = "DejaVu Sans", valign = "center", halign = side > 0 ? "left" : "right");
}

module exploded_view() {
  step = 42;
  shown_back();
  light_pipes();
  callout("back", [case_width / 2, 0, seam_z], [14, -4]);
  up(step) {
    cell();
    pi();
    charger();
    callout("Pi Zero 2 W", [76, 0, pi_z], [18, -2]);
    callout("charger", [-68, -20, charger_face_z], [-18, 0]);
    callout("cell", [0, 26, 9], [-96, 2]);
  }
  up(2 * step) {
    main_board();
    callout("board", [board_size.x / 2, 0, board_z], [16, -2]);
  }
  up(3.1 * step) {
    shown_grid();
    shown_caps();
    callout("pad", concat(pad_centre - [13, 0], cap_z + 3), [-18, 0]);
    callout("caps", concat(centre_of("SW5") + [6, 0], cap_z + 3), [16, 0]);
    callout("light grid", [panel_size / 2, -panel_size / 2, ceiling_z - 3], [60, -3]);
  }
  up(4 * step) {
    diffuser();
    callout("diffuser", [diffuser_size / 2, 0, ceiling_z], [58, 0]);
  }
  up(5.2 * step) {
    shown_front();
    callout("front", [case_width / 2, 0, depth - 8], [14, -4]);
  }
}

// The two halves opened like a book about the bottom edge.
module inside_view() {
  translate([0, case_height / 2 + 6]) {
    shown_back();
    light_pipes();
    cell();
    callout("light pipes", [-66.5, -6, pipe_length], [-22, 8]);
  }
  translate([0, -case_height / 2 - 6, depth]) rotate([180, 0, 0]) {
    shown_front();
    board();
    pi();
    charger();
  }
  callout("charger", [-66, -case_height / 2 + 14, depth - charger_face_z], [-22, 0]);
  callout("Pi Zero 2 W", [74, -case_height / 2, depth - pi_z], [12, 0]);
}
