# A 128x64 OLED with an SH1106 or an SSD1306, from their datasheets. It shares no code with the game.
# Data/command is on GPIO 27 and reset on GPIO 4. A picture is the visible bytes of the eight pages, in hex.

function digit(hex, at) {
    return index("0123456789abcdef", substr(hex, at, 1)) - 1
}

function reset() {
    split("", setting)
    on = mirrored = flipped = 0
    waiting = ""
}

function command(byte) {
    if (waiting == "ad") expect(!on)
    if (waiting != "") { setting[waiting] = byte; waiting = "" }
    else if (byte ~ takes_a_value) waiting = byte
    else if (byte ~ /^0/) column = column - column % 16 + digit(byte, 2)
    else if (byte ~ /^1/) column = column % 16 + 16 * digit(byte, 2)
    else if (byte ~ /^b[0-7]/) page = digit(byte, 2)
    else if (byte ~ /^a[ef]/) on = byte == "af"
    else if (byte ~ /^a[01]/) mirrored = byte == "a1"
    else if (byte ~ /^c[08]/) flipped = byte == "c8"
    else expect(byte ~ harmless)
}

function data(bytes) {
    expect(column + length(bytes) / 2 <= columns)
    memory[page] = substr(memory[page], 1, 2 * column) bytes substr(memory[page], 2 * column + length(bytes) + 1)
    column += length(bytes) / 2
}

function picture(    p, pages) {
    if (!on || (panel == "ssd1306" && setting["8d"] != "14")) return "0"
    # The usual modules are upright only with both directions reversed.
    if (!mirrored || !flipped) return "turned"
    for (p = 0; p < 8; p++) pages = pages substr(memory[p], columns - 128 + 1, 256)
    return pages
}

BEGIN {
    # The glass of an SH1106 shows the middle 128 of its columns.
    columns = panel == "sh1106" ? 132 : 128
    takes_a_value = "81|a8|d3|d5|d9|da|db|" (panel == "sh1106" ? "ad" : "20|8d")
    harmless = "40|a4|a6|e3" (panel == "sh1106" ? "" : "|2e")
    for (p = 0; p < 8; p++)
        for (i = 0; i < columns; i++) memory[p] = memory[p] "55"
    in_reset = 1
}

$1 == "pin" && $2 == 27 { is_data = $3 }
$1 == "pin" && $2 == 4 { in_reset = !$3; if (in_reset) { reset(); show("0") } }

$1 == "spi" && !in_reset {
    expect($4 == "hz=4000000" && NF == 5)
    if (is_data) data($5)
    else for (i = 1; i < length($5); i += 2) command(substr($5, i, 2))
}

# A picture takes several messages, so it is looked at when they stop.
$1 == "idle" { show(picture()) }
