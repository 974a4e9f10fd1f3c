# shellcheck shell=bash
# Playing the first level, with buttons on the header or with something on USB. A button is U, D, L, R, W (A) or B.
declare -rA PIN=([U]=5 [D]=6 [L]=16 [R]=26 [W]=23 [B]=24)
# For each kind of USB device, the type, code, pressed value and resting value of each button's event.
declare -rA EVENT=(
    [gamepad U]='3 1 0 127' [gamepad D]='3 1 255 127' [gamepad L]='3 0 0 127' [gamepad R]='3 0 255 127'
    [gamepad W]='1 304 1 0' [gamepad B]='1 305 1 0'
    [keyboard U]='1 103 1 0' [keyboard D]='1 108 1 0' [keyboard L]='1 105 1 0' [keyboard R]='1 106 1 0'
    [keyboard W]='1 57 1 0' [keyboard B]='1 45 1 0' [keyboard Q]='1 16 1 0'
    [adapter U]='1 300 1 0' [adapter D]='1 302 1 0' [adapter L]='1 303 1 0' [adapter R]='1 301 1 0'
    [adapter W]='1 290 1 0' [adapter B]='1 289 1 0' [adapter M]='1 296 1 0'
    [odd U]='1 300 1 0' [odd D]='1 301 1 0' [odd L]='3 3 255 127' [odd R]='3 3 0 127'
    [odd W]='1 292 1 0' [odd B]='1 288 1 0' [odd M]='1 293 1 0'
)
MOVES=$(< moves)
STAGE=$(< stage)
USB=

# usage: plug_in gamepad|keyboard|adapter|odd|hdmi. Until `unplug`, `tap` uses that device.
plug_in() {
    local -A device=(
        [gamepad]="045e:028e axis0 axis1 axis16 axis17 key304 key305 key307 key308 key314 key315"
        [keyboard]="046d:c31c $(echo key{1..111})"
        [adapter]="0925:8888 axis0 axis1 $(echo key{288..303})"
        [hdmi]="0000:0000:1e key28 key103 key105 key106 key108"
        [odd]="1234:abcd axis3 $(echo key{288..303})"
    )
    # shellcheck disable=SC2086 # It is a list of arguments.
    exec 7> >(exec ./uinput "Test $1" ${device[$1]})
    USB=$1
    USB_PROCESS=$!
}

# Programs that were started meanwhile have the pipe too, so closing it would not be enough.
unplug() {
    kill "$USB_PROCESS"
    exec 7>&-
    USB=
}

tap() {
    local type code pressed resting
    mark
    if [ -z "$USB" ]; then
        echo "tap ${PIN[$1]}" > /dev/pirig
    else
        read -r type code pressed resting <<< "${EVENT[$USB $1]}"
        echo "$type $code $pressed $type $code $resting" >&7
    fi
}

# usage: graze BUTTON NEIGHBOUR. One push of a USB pad, during which a second contact closes and opens.
graze() {
    local type code pressed resting other
    read -r type code pressed resting <<< "${EVENT[$USB $1]}"
    read -ra other <<< "${EVENT[$USB $2]}"
    mark
    echo "$type $code $pressed ${other[*]:0:3} ${other[*]:0:2} ${other[3]} $type $code $resting" >&7
}

# usage: teach LOG. Presses the pad, and answers what the game then asks. If a slow guest answers too late, it presses again.
teach() {
    local -A button=([UP]=U [DOWN]=D [LEFT]=L [RIGHT]=R [A]=W [B]=B [MENU]=M)
    local line
    tap W
    while IFS= read -rt 400 line; do
        case $line in
        *'Asking the pad for '*) tap "${button[${line##* }]}" ;;
        *'nothing learnt') tap W ;;
        *'Learnt pad '*) return ;;
        esac
    done < <(exec tail -n +1 -s 0.2 -f "$1")
    fail "the lesson did not end"
}

# usage: play FROM TO. Makes those moves of the solution, and compares the pictures before, between and after them.
play() {
    local turn
    # A game that was killed showed this position too. Its successor may be in its opening cards, which A only ends.
    mark
    await shows "$1"
    for ((turn = $1; turn < $2; turn++)); do
        tap "${MOVES:turn:1}"
        await shows $((turn + 1))
    done
}

# usage: win_from N [SAVE_FILE]
win_from() {
    play "$1" $((${#MOVES} - 1))
    tap "${MOVES: -1}"
    await has "${2:-$SAVE}" "^won $STAGE [0-9] ${#MOVES} unaided$"
}
