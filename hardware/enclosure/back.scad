// The back shell. It prints on its back and carries the cell and the board.

module back() difference() {
  union() {
    difference() {
      union() {
        loft(concat(edge(back_edge_radius, 5), [[0, seam_z]]));
        slab(seam_z - through, seam_z + lip[1]) outline(wall - lip[0]);
      }
      loft([[wall + 1.6, back_thickness], [wall, back_thickness + 1.6], [wall, depth]]);
    }
    floor_z = back_thickness - through;
    posts(case_holes, 6.4, floor_z, board_z);
    posts([pad_centre], 6, floor_z, board_z); // takes the thumb's push
    slab(floor_z, 8) bay_walls();
    on_charger() posts(charger_leds, 3.9, floor_z, 6);
  }
  at(case_holes) countersunk_well();
  on_charger() posts(charger_leds, pipe_bore, -through, 6 + through);
  charger_doorway(charger_usb_z - plug.y / 2 - 0.4, depth);
  // The Pi's other USB socket stays behind the wall: power fed in there would fight the converter.
  on_pi() translate([0, -0.2]) doorway(pi_usb, 12.6, pi_usb_z - plug.y / 2 - 0.4, depth);
  card_doorway(-2, depth);
  slab(-through, back_thickness + through) gills();
}

// Open at the bottom left for the cell's lead.
module bay_walls() difference() {
  square(bay_size + [2.4, 2.4], center = true);
  square(bay_size, center = true);
  translate(-bay_size / 2) square(22, center = true);
}

head_z = board_z - 4;
module countersunk_well() rotate_extrude($fn = 12)
  polygon([[0, -through], [2.2, -through], [2.2, head_z], [1.2, head_z + 1.1],
           [1.2, board_z + through], [0, board_z + through]]);

// Vents under the Pi and the charger, the two warm parts.
module gills() {
  on_pi() translate([30, 14]) slits(6);
  on_charger() translate([20, 12.5]) slits(5);
}

module slits(count) for (i = [0:count - 1])
  translate([4.2 * (i - (count - 1) / 2), 0]) rotate(12) rounded([1.8, 14], 0.8, $fn = 8);
