# shellcheck shell=bash
# What the panel shows. /run/pictures.log has a line for each change, as wire/match.awk describes.
MARK=0
READER=
touch /run/pictures.log

# usage: fit_panel plain|dim|ws2812|sh1106|ssd1306. Decodes the wire as that panel from now on. It must be quiet.
fit_panel() {
    local -A decoder=([plain]=max7219 [dim]=max7219 [ws2812]=ws2812 [sh1106]=oled [ssd1306]=oled)
    if [ -n "$READER" ]; then
        kill "$READER"
        wait "$READER" || true
    fi
    echo "fitted $1" >> /run/pictures.log
    tee -a /run/wire.log < /dev/pirig \
        > >(exec awk -W interactive -v panel="$1" -f wire/match.awk -f "wire/${decoder[$1]}.awk" >> /run/pictures.log) &
    READER=$!
}

# Pictures from before now no longer count.
mark() {
    local pictures
    mapfile -t pictures < /run/pictures.log
    MARK=${#pictures[@]}
}

# usage: has_shown LINE. Whether the panel has shown that since the mark.
has_shown() {
    local pictures
    mapfile -t -s "$MARK" pictures < /run/pictures.log
    [[ " ${pictures[*]} " == *" $1 "* ]]
}

# usage: shows N. Whether the panel has shown, since the mark, what the mock shows after N moves.
shows() {
    has_shown "position $1"
}

is_dark() {
    local pictures
    mapfile -t pictures < /run/pictures.log
    [ "${pictures[*]: -1}" = dark ]
}

is_lit() {
    ! is_dark
}

fit_panel plain
