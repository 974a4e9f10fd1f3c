#!/bin/bash
# Checks the hardware design, and makes from it the factory's files, the STLs, the tables and the pictures.
set -euo pipefail

usage() {
  cat >&2 <<EOF
usage: hardware/build.sh [--fab | --check | --redraw | --frame]
  (nothing)  check everything, and regenerate the tables and pictures
  --fab      only check the board and write the factory's files
  --check    change no committed file, draw no picture; fail if a table is out of date
  --redraw   first draw the schematic and route the board anew, from tools/drawing
  --frame    first take the picture on the panel anew, from target/deadwater.jar
EOF
  exit 2
}

cd "$(dirname "$0")"
work=$(realpath -m ../target/hardware)
out=$work/generated
export PYTHONPATH=$PWD/tools PYTHONDONTWRITEBYTECODE=1

step() { printf '\n== %s\n' "$1"; }
fail() {
  echo "hardware: $1" >&2
  exit 1
}
# Shows what a chatty tool said only if it fails.
quietly() {
  "$@" >"$work/last.log" 2>&1 && return
  cat "$work/last.log" >&2
  fail "$1 failed"
}
# KiCad's module is installed for Debian's own Python only.
tool() { /usr/bin/python3 -m "$@"; }

# need PACKAGE...
need() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || fail "first run: sudo apt-get install --no-install-recommends ${missing[*]}"
  step "Installing ${missing[*]}"
  quietly apt-get update
  DEBIAN_FRONTEND=noninteractive quietly apt-get -o DPkg::Lock::Timeout=300 install -y \
    --no-install-recommends "${missing[@]}"
}

lint() {
  step "Scripts"
  shellcheck build.sh tools/*.sh
  black --quiet --check --diff tools
  flake8 --max-line-length 100 --extend-ignore E203 tools
  (cd tools && PYTHONPATH='' mypy --strict --ignore-missing-imports --cache-dir "$work/mypy" .)
}

redraw() {
  step "Drawing and routing"
  need kicad-footprints kicad-symbols
  tool drawing
}

frame() {
  step "Frame"
  [ -f ../target/deadwater.jar ] || fail "first run: mvn package"
  tools/frame.sh "$work" >"$work/frame.scad"
  cp "$work/frame.scad" enclosure
}

board() {
  step "Board"
  tool checks
  tool outputs
  echo "The factory's files are in target/hardware/fab/."
}

# scad PART FILE [OPTION...]
scad() { quietly openscad --hardwarnings -D "part=\"$1\"" -o "$work/$2" "${@:3}" enclosure.scad; }

enclosure() {
  step "Case"
  for part in front back grid pad caps pad_test; do scad "$part" "$part.stl"; done
  # Engraving only takes plastic away, and a coarser outline only makes the inside smaller.
  scad overlaps overlaps.stl -D engraved=false -D corner_facets=8
  tool checks.meshes
  echo "The STLs are in target/hardware/."
}

planted_faults() {
  step "Planted faults"
  tool unittest --quiet test_checks
}

# Output of the scripts here is the same everywhere; that of the renderers is not, so is not compared.
compare() {
  local file
  for file in "$out"/*.* "$out"/*/*; do
    cmp -s "$file" "${file#"$out/"}" || fail "${file#"$out/"} is out of date: run hardware/build.sh"
  done
}

adopt() { cp -r "$out"/* .; }

pictures() {
  step "Pictures"
  need fonts-dejavu-core gerbv imagemagick libgl1-mesa-dri xauth xdotool xvfb
  quietly xvfb-run -a -s '-screen 0 1600x1100x24' tools/pictures.sh "$work"
}

case "$*" in
'') stages=(lint board adopt enclosure planted_faults pictures) ;;
--fab) stages=(board) ;;
--check) stages=(lint board compare enclosure planted_faults) ;;
--redraw) stages=(redraw lint board adopt enclosure planted_faults pictures) ;;
--frame) stages=(frame lint board adopt enclosure planted_faults pictures) ;;
*) usage ;;
esac

rm -rf "$work"
mkdir -p "$work"
mapfile -t packages <packages.txt
need "${packages[@]}"
for stage in "${stages[@]}"; do "$stage"; done
echo "All is well."
