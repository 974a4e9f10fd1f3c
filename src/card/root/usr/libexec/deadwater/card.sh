# shellcheck shell=dash
# What the scripts that write to the FAT partition share.
card=$DEADWATER_CARD
lock=/run/deadwater-card.lock

# usage: as_game COMMAND. Runs one of the game's commands as its user.
as_game() {
    su -s /bin/sh deadwater -c "STATE_DIRECTORY=/var/lib/deadwater deadwater $1"
}

# A copy is emptied before it is written, so none is begun on a card that may not have room for the largest.
is_full() {
    [ "$(df -Pk "$card" | awk 'END { print $4 }')" -lt 5000 ]
}

# usage: put FILE NAME. Makes NAME on the card a copy of FILE, unless it is one already.
#
# FAT has no journal, so it is writable only for this moment. The copy is made in one write and never renamed, since a
# rename would let two names share its clusters for an instant. A power cut leaves it old, empty or whole.
put() {
    ! cmp -s "$1" "$card/$2" || return 0
    (
        # A stop waits for the write to end.
        trap '' TERM
        until mkdir "$lock" 2> /dev/null; do sleep 0.1; done
        trap 'mount -o remount,ro "$card"; rmdir "$lock"' EXIT
        mount -o remount,rw "$card" &&
            mkdir -p "$(dirname "$card/$2")" &&
            dd if="$1" of="$card/$2" bs=4M status=none
    )
}

# usage: COMMAND | put_text NAME. Any version of Notepad can show the text.
put_text() {
    local text
    text=$(mktemp)
    sed "s|$card/||g; s/\$/\r/" > "$text"
    put "$text" "$1"
    rm "$text"
}
