# shellcheck shell=dash
# What the scripts that write to the FAT partition share.
card=$DEADWATER_CARD
data=${STATE_DIRECTORY:-/var/lib/deadwater}
# What is noted here lasts until the power goes.
run=${RUNTIME_DIRECTORY:-/run}
lock=$run/deadwater-card.lock

# usage: as_game COMMAND. Runs one of the game's commands as its user.
as_game() {
    su -s /bin/sh deadwater -c "STATE_DIRECTORY=$data deadwater $1"
}

# A copy is emptied before it is written, so none is begun on a card that may not have room for the largest.
is_full() {
    [ "$(df -Pk "$card" | awk 'END { print $4 }')" -lt 5000 ]
}

# usage: while_writable COMMAND... FAT has no journal, so it is writable only for this moment.
while_writable() (
    # A stop waits for the write to end.
    trap '' TERM
    until mkdir "$lock" 2> /dev/null; do sleep 0.1; done
    trap 'mount -o remount,ro "$card"; rmdir "$lock"' EXIT
    mount -o remount,rw "$card" && "$@"
)

# A copy is made in one write and never renamed, since a rename would let two names share its clusters for an instant.
# A power cut leaves it old, empty or whole.
write_at_once() {
    mkdir -p "$(dirname "$2")" && dd if="$1" of="$2" bs=4M status=none
}

# usage: put FILE NAME. Makes NAME on the card a copy of FILE, unless it is one already.
put() {
    cmp -s "$1" "$card/$2" || while_writable write_at_once "$1" "$card/$2"
}

# A filter, after which any version of Notepad can show the text, and its paths are those that the owner sees.
for_the_owner() {
    sed "s|$card/||g; s/\$/\r/"
}
