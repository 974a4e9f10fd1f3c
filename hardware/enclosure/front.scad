// The front shell. It prints on its face and holds the diffuser and the caps.

module front() difference() {
  union() {
    difference() {
      rounding = edge(front_edge_radius, 4);
      loft(concat([[0, seam_z]],
                  [for (i = [len(rounding) - 1:-1:0]) [rounding[i][0], depth - rounding[i][1]]]));
      loft([[wall, seam_z - through], [wall, ceiling_z - 0.8], [wall + 0.8, ceiling_z]]);
    }
    slab(board_top_z, ceiling_z + through) at(case_holes) difference() {
      circle(d = 5.4, $fn = 12);
      circle(d = pilot_diameter, $fn = 8);
    }
  }
  slab(seam_z - through, seam_z + lip[1] + clearance)
    difference() {
      outline(wall - lip[0] - clearance);
      outline(wall + clearance);
    }
  window();
  charger_doorway(seam_z - 2, charger_usb_z + plug.y / 2 + 0.4);
  card_doorway(seam_z - 2, board_z - 1.5);
  bypass_slot();
  slab(ceiling_z - through, depth + through) {
    pad_hole();
    for (c = caps) translate(centre_of(c[0])) circle(d = c[1] + 2 * clearance, $fn = 32);
    if (engraved) bubbles();
  }
  if (engraved) slab(depth - engraving_depth, depth + through) engraving();
}

module pad_hole() translate(pad_centre) offset(clearance + 0.1) pad_cross(); // extra room to rock

// The bevelled window, and behind it the slot that the diffuser lies in.
module window() {
  slot_z = ceiling_z + diffuser_thickness;
  slab(ceiling_z - through, slot_z) square(diffuser_size + 2 * clearance, center = true);
  hull() {
    slab(slot_z - through, slot_z + 0.2) rounded([1, 1] * window_size, 0.6);
    flare = bezel - 0.2;
    slab(depth, depth + through) rounded([1, 1] * (window_size + 2 * flare), 0.6 + flare);
  }
}

// Too small for a finger, since the switch behind it cuts the power at once. Pointed, so that it prints.
module bypass_slot() translate([centre_of("SW9").x, case_height / 2 + through, board_top_z])
  rotate([90, 0, 0]) linear_extrude(wall + 2 * through)
    polygon([[-2.4, 1.9], [2.4, 1.9], [2.4, 0], [0, -2.5], [-2.4, 0]]);

// The face round the pad alone, on legs that stand on the board.
module pad_test() translate(pad_centre) {
  slab(ceiling_z, depth) difference() {
    rounded([32, 32], 5);
    translate(-pad_centre) pad_hole();
  }
  posts(corners([21, 21]), 4.4, board_top_z, ceiling_z + through);
}
