# Compares a chip decoder's pictures with the mock's, and prints a line for each change of picture:
#   dark
#   position N   the panel has settled into the pictures that the mock shows after N moves
#   other        anything else
#   fault: ...   a message that the chip would not understand
# usage: awk -v panel=KIND -f match.awk -f DECODER.awk

function expect(condition) {
    if (!condition) print "fault: " substr($0, 1, 200)
}

# Actors move while they wait, so a position has a set of pictures. The panel must show four of them in a row, because
# a lesson or a roll call may pass through one.
function show(picture,    n, settled) {
    if (picture == shown) return
    shown = picture
    for (n in pictures_of) {
        run[n] = (n, picture) in mock ? run[n] + 1 : 0
        if (run[n] >= (pictures_of[n] > 1 ? 4 : 1)) {
            print "position " n
            settled = 1
        }
    }
    if (!settled) print picture ~ /^[0\/]+$/ ? "dark" : "other"
}

BEGIN {
    while ((getline < ("mock/" panel)) > 0) {
        mock[$1, $2]
        pictures_of[$1]++
    }
}

# Some kernels of the Pi 5 can cut short a transfer that only sends.
$1 == "deaf" { expect(0) }
$1 == "spi" { expect($2 == "cs=0" && $3 == "mode=0") }
