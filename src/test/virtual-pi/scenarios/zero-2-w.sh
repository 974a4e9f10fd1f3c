# shellcheck shell=bash source-path=SCRIPTDIR
# The package on a Pi Zero 2 W, from installing through a crash and a hang to a stop.
. lib/steps.sh

# Pi4J reads the revision code that a Pi's kernel adds to cpuinfo, and does not know this one: its first digit records
# a voided warranty. The unit has a /proc of its own.
{ cat /proc/cpuinfo && printf 'Revision\t: 2902120\n'; } > /run/cpuinfo
mount --bind /run/cpuinfo /proc/cpuinfo
amend_unit revision BindReadOnlyPaths=/run/cpuinfo:/proc/cpuinfo
amend_unit hold-back 'ExecStartPre=sh -c "while [ -e /run/hold-back ]; do sleep 0.5; done"'
# This scenario tries the real watchdog.
amend_unit patience TimeoutSec=600

step "with SPI off, installing prints the command, and enables the unit without starting it"
spidev unbind
install_package deadwater.deb
says /run/out 'raspi-config nonint do_spi 0' 'dtoverlay=pwm' 'build = oled-hat'
[ "$(unit UnitFileState) $(unit ActiveState)" = 'enabled inactive' ]
[ -s /var/cache/deadwater/classes.jsa ]

step "a new install drives nothing until it has a build, says why, and does not keep trying"
spidev bind
systemctl start deadwater 2> /dev/null && fail "it started"
await logged '/etc/deadwater.conf names no build'
deadwater doctor > /run/out && fail "$(< /run/out)"
says /run/out '^config: failed .*names no build'
[ "$(unit ActiveState) $(unit NRestarts)" = 'failed 0' ]
has /run/wire.log '^(spi|pin)' && fail "something was driven"
spidev unbind
configure 'chip = max7219' 'walls = plain'

step "the unit's exposure is 1.5 or less"
systemd-analyze security --threshold=15 deadwater | tail -n 1

step "the unit starts with the system and waits for a late spidev"
systemctl --no-block start multi-user.target
await logged 'Waiting for /dev/spidev0.0'
[ "$(unit ActiveState)" = activating ]
spidev bind
await started 1
game=$(unit MainPID)
[ "$(stat -c %U "/proc/$game")" = deadwater ]
grep -q /var/cache/deadwater/classes.jsa "/proc/$game/maps"
grep -qz LC_ALL=C.UTF-8 "/proc/$game/environ"
# There is no PWM here, but the sandbox must leave it writable.
[[ $(grep ' /sys sysfs ' "/proc/$game/mounts" | tail -n 1) == *' sysfs rw,'* ]]

step "the panel is told to be dark both before and after its supply is switched on"
[[ $(grep -v idle /run/wire.log | grep -m 1 -C 1 '^pin 25 1') == spi*0c000c00*pin*spi*0c000c00* ]]

step "a new player's first press leads to the first level, in which spikes on the wires make no move"
tap W
play 0 0
for pin in "${PIN[@]}"; do echo "spike $pin" > /dev/pirig; done
play 0 1
await saved "^moves ${MOVES:0:1}$"

step "SIGKILL: the panel goes dark, and the game comes back where it was"
# A starting game darkens the panel too, so hold it back until `blank` has been seen to.
touch /run/hold-back
kill -KILL "$game"
await is_dark
rm /run/hold-back
await started 2
play 1 2
await saved "^moves ${MOVES:0:2}$"

step "a frozen game is restarted by the watchdog, where it was, and the level is won"
kill -STOP "$(unit MainPID)"
await logged 'Watchdog timeout'
await started 3
win_from 2

step "doctor names the running service, and a file that was meant as a level"
cp first.level /var/lib/deadwater/é.level.txt
LC_ALL=C deadwater doctor > /run/out || fail "$(< /run/out)"
cat /run/out
says /run/out '^pins: ok .*running deadwater.service' '^gpio: ok .*pinctrl-bcm2835' '^groups: ok' '^pwm: warning' \
    '^levels: warning .*é.level.txt'

step "a stop is clean and leaves the panel dark"
systemctl stop deadwater
[ "$(unit Result) $(unit ActiveState)" = 'success inactive' ]
await is_dark
finish
