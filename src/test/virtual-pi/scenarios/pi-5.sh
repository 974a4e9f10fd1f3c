# shellcheck shell=bash source-path=SCRIPTDIR
# On a Pi 5: the bare jar in a user's hands, and then the package in an arcade cabinet, up to a flat battery.
. lib/steps.sh

cp deadwater.jar /opt/
by_hand=(java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar /opt/deadwater.jar play)
# Its boot flash, which is there even while SPI is off.
mknod /dev/spidev10.0 c 153 10

# usage: refused USER PATTERN
refused() {
    local status=0
    as "$1" "${by_hand[@]}" --display pi > /run/out 2>&1 || status=$?
    cat /run/out
    [ "$status $(wc -l < /run/out)" = '4 1' ] || fail "expected status 4 and one line, got status $status"
    says /run/out "$2"
}

# The header's chip is the second, after QEMU's own. libgpiod 2, in Trixie, names it with an option.
pin_23=(gpiochip1 23)
[[ $(gpiomon --version) == *v1.* ]] || pin_23=(--chip "${pin_23[@]}")

is_busy() {
    [[ $(gpioinfo) == *gpiomon* ]]
}

# usage: may USER ACTION. Prints logind's answer.
may() {
    as "$1" busctl call org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager "Can$2" |
        cut -d '"' -f 2
}

is_powering_off() {
    [[ $(systemctl list-jobs) == *poweroff.target* ]]
}

step "no permission and a busy pin each get one message with the fix"
refused stranger 'No permission.*usermod -aG spi stranger'
gpiomon "${pin_23[@]}" &
await is_busy
refused pi 'GPIO 23 \(pin-a.* is busy'
kill $!
wait $! || true

step "a user plays with buttons that are active high, and the wire carries the mock's pictures"
start_in_first_level /run/saves
setpriv --reuid pi --regid pi --init-groups --reset-env "${by_hand[@]}" --data-dir /run/saves \
    --buttons-active high --pin-menu none --walls plain --attract-after 0 --sleep-after 0 &
game=$!
play 0 2

step "SIGTERM leaves the panel dark"
kill -TERM $game
wait $game || [ $? = 143 ]
await is_dark

step "the boot flash does not pass for SPI, with the game or with the package"
spidev unbind
refused pi 'SPI is switched off.*raspi-config'
configure 'build = handheld' 'walls = plain' pin-{up,down,left,right,a,b,menu}' = none'
skip_archiving
install_package deadwater.deb
says /run/out 'raspi-config nonint do_spi 0'
[ "$(unit ActiveState)" = inactive ]
spidev bind

step "a missing group is named with its fix; after the fix, the unit comes up by itself"
start_in_first_level /var/lib/deadwater
gpasswd -d deadwater spi
systemctl --no-block start deadwater
await logged 'No permission to use /dev/spidev0.0.*usermod -aG spi deadwater'
usermod -aG spi deadwater
await started 1

step "with no button on the header, the HDMI socket does not pass for a keyboard"
plug_in hdmi
await test -e /dev/input/event0
udevadm settle
deadwater doctor > /run/out || true
says /run/out '^usb: warning - No button has a pin'
unplug

step "a pad that is plugged in after the start is asked for its buttons, and the level waits"
plug_in adapter
await logged 'Found pad 0925:8888'
teach /run/unit.log
await has /var/lib/deadwater/deadwater.pads \
    '^0925:8888 up:key300 down:key302 left:key303 right:key301 a:key290 b:key289 menu:key296$'
play 0 0

step "after a restart the pad is remembered, a grazed diagonal is one turn, and the level is won"
systemctl restart deadwater
await started 2
play 0 0
declare -A neighbour=([U]=R [R]=D [D]=L [L]=U)
graze "${MOVES:0:1}" "${neighbour[${MOVES:0:1}]}"
win_from 1

step "polkit lets the service power off, and nothing more"
[ "$(may deadwater PowerOff) $(may deadwater Reboot) $(may stranger PowerOff)" = 'yes challenge challenge' ]

step "a low battery powers the board off through logind, with the panel dark"
echo 'ground 17' > /dev/pirig
await is_powering_off
await is_dark
finish
