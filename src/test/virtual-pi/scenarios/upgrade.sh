# shellcheck shell=bash source-path=SCRIPTDIR
# The package's later life, on a 32-bit system and a board that does not call itself a Raspberry Pi.
. lib/steps.sh

# Descriptor 8 is a second reader of the keyboard, as the console is.
console_has_heard() {
    read -rt 0 -u 8
}

typing_is_heard() {
    tap Q
    console_has_heard
}

step "with SPI on, installing starts the game"
[ "$(dpkg --print-architecture)" = armhf ]
configure 'build = desk-square' 'walls = plain'
start_in_first_level /var/lib/deadwater
install_package deadwater.deb
await started 1
grep -q /var/cache/deadwater/classes.jsa "/proc/$(unit MainPID)/maps"
play 0 1

step "a keyboard is the game's from an arrow key on, and the console's again once somebody types"
plug_in keyboard
await logged 'Found keyboard 046d:c31c'
play 1 2
exec 8< /dev/input/event0
tap B
await shows 1
if console_has_heard; then fail "the console heard a key of the game's"; fi
await typing_is_heard
exec 8<&-
unplug

step "the level is won with the buttons"
win_from 1

step "an upgrade restarts the game, though no build is named, and keeps the saves and the edited config"
# This is how a release that had a default panel left the system.
rm /etc/deadwater.conf.needs-build
configure 'walls = plain'
skip_archiving
install_package newer.deb
[ -e /run/archive-asked-for ]
await started 2
saved "^won $STAGE "
says /etc/deadwater.conf '^sleep-after = 0'

step "calibrate learns an odd pad, and the game is played with it"
systemctl stop deadwater
plug_in odd
deadwater calibrate --usb < /dev/null > /run/out 2>&1 &
for button in UP:U DOWN:D LEFT:L RIGHT:R A:W B:B MENU:M; do
    await has /run/out "Press ${button%:*} on"
    tap "${button#*:}"
done
wait $! || fail "$(< /run/out)"
says /etc/deadwater.conf '^pad = 1234:abcd up:key300 down:key301 left:axis3\+ right:axis3- a:key292 b:key288 menu:key293$'
start_in_first_level /var/lib/deadwater
systemctl start deadwater
play 0 2

step "a class-data archive that is stale or missing changes no output"
for harm in "touch /usr/share/deadwater/deadwater.jar" "rm /var/cache/deadwater/classes.jsa"; do
    $harm
    deadwater solve first.level > /run/out 2>&1
    diff solution /run/out
done

step "removing stops the game, and keeps the saves and the edited config"
dpkg -r deadwater 2> /run/out
await is_dark
saved "^game $STAGE$"
says /etc/deadwater.conf '^sleep-after = 0'
[ ! -e /var/cache/deadwater ]
dpkg -P deadwater 2> /run/out
saved "^game $STAGE$"
finish
