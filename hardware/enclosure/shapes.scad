// Building blocks. Hulls and extrusions are cheap in OpenSCAD 2021; 3D booleans are not.

$fn = 16;
through = 0.1; // how far a cut runs past a surface

module up(z) translate([0, 0, z]) children();
module face_down(top = depth) up(top) rotate([0, 180, 0]) children(); // done twice, it undoes itself
module at(points) for (p = points) translate(p) children();
module slab(from, to) up(from) linear_extrude(to - from, convexity = 6) children();
module rectangle(from, to) translate(from) square(to - from);

module rounded(size, radius) offset(radius) square(size - 2 * [radius, radius], center = true);

module outline(inset = 0)
  rounded([case_width, case_height] - 2 * [inset, inset], corner_radius - inset,
          $fn = 4 * corner_facets);

// The case's outline swept through a convex profile of [inset, z] pairs.
module loft(profile) {
  straight = [case_width, case_height] / 2 - [corner_radius, corner_radius];
  signs = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
  ring = 4 * (corner_facets + 1);
  top = ring * (len(profile) - 1);
  polyhedron(
    [for (p = profile, q = [0:3], i = [0:corner_facets])
      let (angle = 90 * (q + i / corner_facets), r = corner_radius - p[0])
      [signs[q].x * straight.x + r * cos(angle), signs[q].y * straight.y + r * sin(angle), p[1]]],
    concat(
      [[for (i = [0:ring - 1]) i], [for (i = [ring - 1:-1:0]) top + i]],
      [for (base = [0:ring:top - 1], i = [0:ring - 1], half = [0, 1])
        let (a = base + i, b = base + (i + 1) % ring)
        half == 0 ? [a, a + ring, b + ring] : [a, b + ring, b]]),
    convexity = 2);
}

// A rounded edge as [inset, height above the bed]. It leaves the bed at 45 degrees, so it prints.
function edge(radius, steps) = concat(
  [[radius * (2 - sqrt(2)), 0]],
  [for (i = [0:steps]) let (a = 45 * (1 - i / steps)) radius * [1 - cos(a), 1 - sin(a)]]);

module posts(points, diameter, from, to) slab(from, to) at(points) circle(d = diameter, $fn = 12);

// These place children given in the coordinates of a module's own drawing. The charger faces away.
module on_pi() translate(pi_place[0]) rotate(pi_place[1]) children();
module on_charger() translate(charger_place[0]) rotate(charger_place[1]) mirror([0, 1]) children();

// A way through the wall for something that leaves along -y, with rounded corners.
module doorway(x, width, from, to) translate([x, 0, (from + to) / 2]) rotate([90, 0, 0])
  linear_extrude(10) rounded([width, to - from], 1.6);

module charger_doorway(from, to) on_charger() translate([0.5, 0]) rotate(-90) doorway(-charger_usb, 12.6, from, to);

// The card ends 3 mm inside the wall, so its opening runs out through the back, for a finger and a thumb.
module card_doorway(from, to) on_pi() rotate(-90) doorway(-pi_card, 16, from, to);
