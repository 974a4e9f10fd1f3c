// A block for every bought part, and for the room that plugs, wires and moving parts need.

hair = 0.02; // parts that rest on each other are drawn this far apart, so touching is no overlap
green = "#2f8f5b";
blue = "#2b62b8";
gold = "#d9b44a";
metal = "#c4c9cf";
plastic = "#30343a";

module block(colour, from, to) color(colour) slab(from + hair, to - hair) children();

module cell() {
  block(metal, back_thickness, back_thickness + cell_size.z - 0.1) rounded([cell_size.x, cell_size.y], 2);
  block("#e2b23a", back_thickness, back_thickness + cell_size.z)
    translate([0, 4 - cell_size.y / 2]) square([cell_size.x - 4, 8], center = true);
}

module pi() {
  on_pi() {
    block(green, pi_z, pi_top_z) translate([32.5, 15]) rounded([pi_size.x, pi_size.y], 3);
    block(metal, pi_top_z, pi_top_z + 3.4) rectangle([6.8, -0.6], [18, 7]); // HDMI
    block(metal, pi_top_z, pi_top_z + 2.8) for (x = [pi_usb, 54]) rectangle([x - 4, -1.2], [x + 4, 4.6]);
    block(metal, pi_top_z, pi_top_z + 1.6) {
      rectangle([1.5, pi_card - 6], [13, pi_card + 6]);
      rectangle([37, 8], [49, 20]); // radio
    }
    block(plastic, pi_top_z, pi_top_z + 1.4) {
      rectangle([-2.5, pi_card - 5.5], [1.5, pi_card + 5.5]); // card
      rectangle([19.5, 6.5], [34.5, 21.5]);
      rectangle([61.5, 6.5], [66, 23.5]); // camera socket
    }
    block(gold, pi_z - 2, pi_z) pi_header();
    block(plastic, pi_top_z, board_z) pi_header();
  }
  block(gold, pi_top_z, board_z) at(pi_holes) circle(d = 5.4, $fn = 6);
  block(metal, pi_z - 2.1, pi_z) at(pi_holes) circle(d = 5, $fn = 8);
}

module pi_header() rectangle([7.1, 24], [57.9, 29]);
module charger_header() rectangle([11.6, 0], [31.9, 2.5]);

module charger() {
  face = charger_face_z;
  on_charger() {
    block(blue, face, face + charger_size.z)
      translate([charger_size.x, charger_size.y] / 2) rounded([charger_size.x, charger_size.y], 2.54);
    block(metal, face - 2.8, face) rectangle([-0.5, charger_usb - 4], [5.2, charger_usb + 4]);
    block("#e9dfc4", face - 5.6, face) rectangle([6.7, 15], [14.7, 25]); // the cell's socket and plug
    block(plastic, face - 1.2, face) rectangle([7, 4], [30, 14]);
    block(plastic, face - 2.7, face) rectangle([24.8, 3], [27.5, 7]);
    block(plastic, face - 4.6, face) rectangle([21.5, 13], [27.3, 18.8]); // inductor
    block("#ffe9a8", face - 1.1, face) at(charger_leds) square(1.4, center = true);
    block(gold, face - 2, board_z) charger_header();
  }
  block(ivory, face - 1.6, board_z) at(charger_holes) circle(d = 3.8, $fn = 8);
}

module light_pipes() on_charger() block("#ffe9a8", 0, pipe_length) at(charger_leds) circle(d = 1.75, $fn = 6);

module board() block("#1b2b3a", board_z, board_top_z) difference() {
  rounded(board_size, 10, $fn = 32);
  at(concat(case_holes, grid_holes)) circle(d = 2.1, $fn = 12);
}

// Everything on the board's front but the LEDs.
module board_parts() {
  top = board_top_z;
  // One extrusion for each height is far quicker than one for each part.
  for (i = indices(mounted)) if (search(mounted[i][4], mounted, 1, 4) == [i])
    block("#59616b", top, top + mounted[i][4])
      for (p = mounted) if (p[4] == mounted[i][4]) rectangle(p[2], p[3]);
  block(plastic, top, cap_z - button_travel)
    for (n = [1:8]) translate(centre_of(str("SW", n))) circle(d = 3, $fn = 8);
  block(metal, top, top + 2.4) {
    on_pi() pi_header();
    on_charger() charger_header();
    at(concat(pi_holes, charger_holes)) circle(d = 5, $fn = 8);
  }
  block(metal, top, cap_z - button_travel) translate(pad_centre) circle(d = 3.8, $fn = 8); // pivot
}

module diffuser()
  block("#2a1416", ceiling_z, ceiling_z + diffuser_thickness) square(diffuser_size, center = true);

// The caps from rest to fully pressed.
module cap_strokes() {
  block("orange", cap_z - button_travel, cap_z + flange) {
    translate(pad_centre) offset(flange_reach, $fn = 8) pad_cross($fn = 8);
    for (c = caps) translate(centre_of(c[0])) circle(c[1] / 2 + flange_reach);
  }
  block("orange", cap_z, depth + pad_rise) {
    translate(pad_centre) pad_cross();
    for (c = caps) translate(centre_of(c[0])) circle(d = c[1]);
  }
}

module plug_room(z) block("orange", z - plug.y / 2, z + plug.y / 2) children();

module access() {
  on_charger() {
    plug_room(charger_usb_z) rectangle([-20, charger_usb - plug.x / 2], [-1, charger_usb + plug.x / 2]);
    block("orange", charger_face_z - 4, charger_face_z - 1) rectangle([8.5, 25.1], [13, 42]); // the cell's lead
  }
  on_pi() {
    plug_room(pi_usb_z) rectangle([pi_usb - plug.x / 2, -20], [pi_usb + plug.x / 2, -1.5]);
    block("orange", pi_top_z, pi_top_z + 1.4) rectangle([-20, pi_card - 5.5], [-2.6, pi_card + 5.5]);
    for (z = [pi_top_z - 8, pi_top_z + 1.4]) // the fingertips that pinch the card's end
      block("orange", z, z + 8) rectangle([-20, pi_card - 6], [-0.5, pi_card + 6]);
  }
  block("orange", board_top_z + 0.2, board_top_z + 1.4) // a toothpick at the bypass switch
    translate(centre_of("SW9") + [-1.5, 3.5]) square([3, 20]);
  cell_top = back_thickness + cell_size.z;
  block("orange", cell_top, cell_top + cell_swell) square([cell_size.x, cell_size.y], center = true);
  block(metal, 0, head_z) at(case_holes) circle(d = 3.8, $fn = 8);
}
