# shellcheck shell=bash source-path=SCRIPTDIR
# A measurement and not a test: what the service allocates, and how often it wakes. Run by `src/bench/run idle`.
. lib/steps.sh

# usage: allocated_during COMMAND... Prints the bytes of each thread that allocated any, and of them all.
allocated_during() {
    cat /run/agent/pipe > /run/before
    "$@"
    awk 'NR == FNR { bytes = $1; $1 = ""; before[$0] = bytes; next }
         { bytes = $1; $1 = ""; bytes -= before[$0]; all += bytes; if (bytes) print "   ", bytes, "by" $0 }
         END { print "   ", all, "bytes by all", FNR, "threads" }' /run/before /run/agent/pipe
    pause 3
}

# B has nothing to undo, so these presses change nothing that would have to be saved.
press_for_a_minute() {
    local press
    for press in {1..30}; do
        USB='' tap B
        pause 1
        tap B
        pause 1
    done
    step "pressed $((2 * press)) times"
}

# A thread that goes to sleep has been woken.
sleeps() {
    cat "/proc/$game"/task/*/status | awk '$1 == "voluntary_ctxt_switches:" { all += $2 } END { print all }'
}

mkdir -p /run/agent
mkfifo -m 666 /run/agent/pipe
cp allocation-agent.jar /opt/
amend_unit agent Environment=JAVA_TOOL_OPTIONS=-javaagent:/opt/allocation-agent.jar=/run/agent/pipe ReadWritePaths=/run/agent
# The messages to the real watchdog are part of the cost.
amend_unit patience TimeoutSec=600
printf '%s\n' 'chip = max7219' 'walls = dim' 'attract-after = 0' 'sleep-after = 90' > /etc/deadwater.conf
fit_panel dim
start_in_first_level /var/lib/deadwater
plug_in gamepad
install_package deadwater.deb
await started 1
game=$(unit MainPID)
play 0 0

step "warming up"
press_for_a_minute
step "a minute of presses, on the header and on a pad in turn"
allocated_during press_for_a_minute
step "a minute of idle play, with dim walls"
allocated_during pause 60

await is_dark
pause 5
before=$(sleeps)
pause 60
step "asleep: $(($(sleeps) - before)) wake-ups in a minute, by all $(find "/proc/$game/task" -mindepth 1 -maxdepth 1 | wc -l) threads"
finish
