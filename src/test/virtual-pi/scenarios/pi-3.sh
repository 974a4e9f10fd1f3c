# shellcheck shell=bash source-path=SCRIPTDIR
# On a Pi 3: every other panel, and rarer faults.
. lib/steps.sh

starts=0
position=0

# usage: start_and_move [ANSWER]
# Starts the unit, which resumes the first level, and makes the first move or takes it back.
start_and_move() {
    systemctl start deadwater
    await started $((++starts))
    (($# == 0)) || tap "$1"
    if ((position == 0)); then
        play 0 1
    else
        play 1 1
        tap B
        await shows 0
    fi
    position=$((1 - position))
}

# usage: a_and_b ground|release
a_and_b() {
    echo "$1 ${PIN[W]}" > /dev/pirig
    echo "$1 ${PIN[B]}" > /dev/pirig
    mark
    pause 1
}

# Starts from the panel test, with A and B still held.
calibrate_upside_down() {
    a_and_b release
    a_and_b ground
    # Of all that follows, only the pause of the moving line is dark.
    await has_shown dark
    a_and_b release
    tap L
    tap W
}

step "a bad config file is named, and the unit does not keep trying"
configure 'brightnes = 3'
start_in_first_level /var/lib/deadwater
install_package deadwater.deb
await logged "deadwater.conf:3: unknown key .brightnes"
[ "$(unit ActiveState) $(unit NRestarts)" = 'failed 0' ]

step "a change of Java asks for a new class-data archive"
skip_archiving
dpkg-trigger --by-package openjdk /usr/lib/jvm
dpkg --triggers-only deadwater
[ -e /run/archive-asked-for ]

step "the unit does not wait for sysinit.target, and so not for cloud-init"
[[ " $(unit After) " != *' sysinit.target '* && " $(unit After) " != *' basic.target '* ]]

step "a port whose device tree gives it no DMA is refused for WS2812Bs"
configure 'chip = ws2812'
deadwater blank > /run/out 2>&1 && fail "$(< /run/out)"
says /run/out 'spidev0.0 has no DMA'
# The simulated controller has no node in the device tree.
mount -t tmpfs spi /sys/class/spi_master
install -D /dev/null /sys/class/spi_master/spi0/of_node/dmas

step "config.txt has been edited, but the clock still changes: no command sends anything to WS2812Bs"
mkdir -p /boot/firmware
printf '%s\n' core_freq=250 core_freq_fixed=1 > /boot/firmware/config.txt
deadwater doctor > /run/out && fail "$(< /run/out)"
says /run/out '^panel: failed .*between 250 and 400 MHz.*core_freq=250'
deadwater calibrate < /dev/null > /run/out 2>&1 && fail "$(< /run/out)"
says /run/out 'full white'
amend_unit once Restart=no
systemctl daemon-reload
systemctl start deadwater 2> /dev/null && fail "it started"
await logged 'between 250 and 400 MHz'

step "nor with a clock that is held at its fastest, since the Pi did not boot with core_freq_fixed"
core_clock 400 400
as pi deadwater blank > /run/out 2>&1 && fail "$(< /run/out)"
says /run/out 'heat or a low supply'
has /run/wire.log '^spi' && fail "something was sent"
amend_unit once Restart=always
systemctl daemon-reload
core_clock 250 250

for panel in ws2812 sh1106 ssd1306 dim; do
    step "$panel: the wire carries the mock's pictures, and a stop leaves the panel dark"
    fit_panel $panel
    if [ $panel = dim ]; then
        # Nobody has chosen the walls in this save, so the game asks. B keeps the default, which must be dim.
        configure 'panel = 16x16'
        start_and_move B
    else
        configure "chip = $panel"
        start_and_move
    fi
    systemctl stop deadwater
    await is_dark
done

step "the buttons alone calibrate an OLED that is held upside down, from inside the unit"
fit_panel sh1106
configure 'chip = sh1106'
a_and_b ground
systemctl start deadwater
await started $((++starts))
calibrate_upside_down
await logged 'kept in /var/lib/deadwater/deadwater.panel: rotate = 180'
systemctl stop deadwater
deadwater doctor > /run/out || true
says /run/out '^config: ok .*rotate = 180'
rm /var/lib/deadwater/deadwater.panel

step "the layout and the pad that a game learns under sudo are the service's"
await is_dark
a_and_b ground
(umask 077 && HOME=/root exec deadwater play > /run/out 2>&1) &
game=$!
await is_lit
calibrate_upside_down
await has /run/out 'kept in /var/lib/deadwater/deadwater.panel: rotate = 180'
plug_in adapter
await has /run/out 'Found pad 0925:8888'
teach /run/out
await has /var/lib/deadwater/deadwater.pads '^0925:8888 '
kill -TERM $game
wait $game || [ $? = 143 ]
unplug
[ "$(stat -c %U /var/lib/deadwater/deadwater.{panel,pads} | uniq)" = deadwater ]
as deadwater deadwater doctor --data-dir /var/lib/deadwater > /run/out || true
says /run/out '^config: ok .*rotate = 180'
as deadwater rm /var/lib/deadwater/deadwater.panel

step "on a read-only root, deadwater-data.service keeps the saves on a disk of their own"
fit_panel plain
printf '%s\n' 'chip = max7219' 'walls = plain' 'attract-after = 0' 'sleep-after = 40' > /etc/deadwater.conf
truncate -s 16M /run/stick
# It is made before it is plugged in, since a slow udev would miss the change.
mkfs.ext4 -q -L deadwater -d /var/lib/deadwater /run/stick
stick=$(losetup --find --show /run/stick)
await test -e /dev/disk/by-label/deadwater
systemctl -q enable deadwater-data
rm /usr/share/polkit-1/rules.d/60-deadwater.rules
mount -t tmpfs tmp /tmp
mount -t tmpfs tmp /var/tmp
journalctl --relinquish-var
sync
mount -o remount,ro /
start_and_move
await saved "^moves ${MOVES:0:1}$"
[ "$(findmnt -no SOURCE /var/lib/deadwater)" = "$stick" ]

step "asleep the panel is dark; a tap wakes it and makes no move"
await is_dark
tap "${MOVES:1:1}"
await shows 1

step "without the polkit rule, power-off is refused and the game comes back"
echo 'ground 17' > /dev/pirig
await logged 'Could not power off'
echo 'release 17' > /dev/pirig
await started $((++starts))

step "without that disk the game plays on, and warns once"
systemctl stop deadwater deadwater-data
losetup --detach "$stick"
position=0
start_and_move
await logged 'not being saved'
[ "$(grep -c 'not being saved' /run/unit.log)" = 1 ]
finish
