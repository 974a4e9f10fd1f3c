# shellcheck shell=bash
# The package, its unit and its saves.
readonly SAVE=/var/lib/deadwater/deadwater.save
journalctl --follow --lines all -q -o cat -u deadwater > /run/unit.log &

# usage: amend_unit NAME SETTING...
amend_unit() {
    mkdir -p /run/systemd/system/deadwater.service.d
    printf '%s\n' '[Service]' "${@:2}" > "/run/systemd/system/deadwater.service.d/$1.conf"
}

# The unit's limits suit a Pi. On a busy host the guest is a hundred times slower.
amend_unit patience TimeoutSec=600 WatchdogSec=600

# usage: configure [LINE...]. An owner's config file, which also keeps a slow guest from dozing between two presses.
configure() {
    printf '%s\n' 'attract-after = 0' 'sleep-after = 0' "$@" > /etc/deadwater.conf
}

# usage: install_package DEB. Installs it beside the config file that is there already, and leaves what it said in /run/out.
install_package() {
    dpkg -i --force-confold "$1" > /run/out 2>&1 || fail "$(< /run/out)"
}

# Making the class-data archive takes a minute here. From now on the package only leaves /run/archive-asked-for.
skip_archiving() {
    local script=/usr/libexec/deadwater/archive-classes
    dpkg-divert --quiet --local --no-rename --divert $script.real $script
    printf '#!/bin/sh\ntouch /run/archive-asked-for\n' | install -D /dev/stdin $script
}

# usage: start_in_first_level FOLDER. Spares the game its title and its first lesson.
start_in_first_level() {
    install -D -m 666 saved/deadwater.save "$1/deadwater.save"
    chmod 777 "$1"
}

# usage: saved PATTERN
saved() {
    has $SAVE "$1"
}

# usage: unit PROPERTY
unit() {
    systemctl show --value -p "$1" deadwater
}

# usage: started N. Whether the unit has come up N times or more, each time by reporting its first frame.
started() {
    local line starts=0
    while read -r line; do
        [[ $line != 'Started deadwater.service'* ]] || ((++starts))
    done < /run/unit.log
    ((starts >= $1))
}

# usage: logged PATTERN. The copy lags behind the journal, so `await` this.
logged() {
    has /run/unit.log "$1"
}

# usage: core_clock SLOWEST FASTEST. Gives the clock a range in MHz, as the firmware does at boot.
core_clock() {
    echo "slowest $1" > /dev/pirig
    echo "fastest $2" > /dev/pirig
    systemctl restart deadwater-boot
}

# usage: spidev bind|unbind
spidev() {
    echo spi0.0 > "/sys/bus/spi/drivers/spidev/$1"
    echo spi0.1 > "/sys/bus/spi/drivers/spidev/$1"
}
