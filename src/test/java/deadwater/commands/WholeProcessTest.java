package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.campaign.Campaign;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: its standard output, its locale and its user. */
@EnabledOnOs(OS.LINUX)
class WholeProcessTest {
    // The shell makes the accented names, which this Java may be unable to spell.
    private static final String CAFE = "n=$(printf 'caf\\303\\251'); ";

    @TempDir
    Path folder;

    private Ran run(String line) throws Exception {
        return Ran.inShell(folder, "echo P..E > x.level; " + line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deadwater generate --seed 1",
                "deadwater --help",
                "echo show | deadwater --display mock --data-dir d"
            })
    void outputThatGoesNowhereIsAFailure(String command) throws Exception {
        Ran ran = run(command + " > /dev/full");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).startsWith("cannot write to standard output: ").hasLineCount(1);
    }

    @Test
    void aReaderThatHasSeenEnoughIsNoFailure() throws Exception {
        Ran ran = run("yes show | { deadwater --display mock --data-dir d; echo $? >&2; } | head -n 1");
        assertThat(ran.err()).isEqualTo("0\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cp x.level $n.level; deadwater solve $n.level",
                "mkdir $n; cp x.level $n; cd $n; deadwater solve x.level",
                "echo data-dir = $n > c.conf; deadwater --display mock --config c.conf"
            })
    void anAccentThatTheLocaleCannotSpellIsNamedAsTheCause(String line) throws Exception {
        Ran ran = run(CAFE + "export LC_ALL=C; " + line);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("LC_ALL=C.UTF-8").hasLineCount(1);
    }

    @Test
    void aUserWithNoLineInPasswdSavesUnderHome() throws Exception {
        String play = "OPTIONS='-Duser.home=?'; set -f; echo a a a | deadwater --display mock";
        assertThat(run("export HOME=$PWD/home; " + play).status()).isZero();
        assertThat(folder.resolve("home/.local/share/deadwater/deadwater.save")).exists();
        assertThat(run("unset HOME; " + play).err()).contains("set HOME");
        assertThat(folder.resolve("?")).doesNotExist();
    }

    @Test
    void aLevelFileAloneIsPlayed() throws Exception {
        String rest = " --display mock --data-dir d";
        Ran direct = run("echo 4000 show | deadwater x.level" + rest);
        assertThat(direct.out()).contains("#");
        assertThat(direct).isEqualTo(run("echo 4000 show | deadwater play --level x.level" + rest));
        assertThat(run("deadwater y.level").err()).isEqualTo("y.level: no such file\n");
    }

    @Test
    void aKioskCountsItsVisitsAndWarnsIfItWouldNeverStartOver() throws Exception {
        String kiosk = " | deadwater --display mock --data-dir d --kiosk";
        assertThat(run("echo a a 90000 a" + kiosk).err()).isEmpty();
        assertThat(run("echo a" + kiosk + " --attract-after 0 --sleep-after 0").err())
                .contains("never start over");
        assertThat(run("deadwater stats --data-dir d").out().lines().skip(1))
                .containsExactly(
                        "visits: 2",
                        "total-seconds: 90",
                        "mean-seconds: 45",
                        "visits-0-to-1-minutes: 1",
                        "visits-1-to-3-minutes: 1",
                        "visits-3-to-10-minutes: 0",
                        "visits-over-10-minutes: 0",
                        "level: shark-1 starts 2 wins 0 departures 2 (SHARK 1-1 "
                                + Campaign.worlds()
                                        .get(0)
                                        .stages()
                                        .get(0)
                                        .level()
                                        .name() + ")");
    }
}
