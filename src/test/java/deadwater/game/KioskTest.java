package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.progress.Visits;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.show.AttractLoop;
import deadwater.game.screens.show.CountdownScreen;
import deadwater.game.screens.show.TitleScreen;
import deadwater.game.session.Playlist;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KioskTest {
    private Disk disk;

    @TempDir
    Path folder;

    @BeforeEach
    void useTheFolder() {
        disk = new Disk(folder);
    }

    private Playlist find(String playlist) {
        return Playlist.find(playlist, UserFiles.levelsIn(folder));
    }

    private Player kiosk(boolean sound, String playlist) {

        return new Player(new GameOptions(2, true, 60, 300, sound, playlist, "", List.of(), null, null), disk);
    }

    private Player visitor() {
        return kiosk(true, "").tap(Button.A).tap(Button.A);
    }

    private void makePack() throws IOException {
        Path pack = Files.createDirectory(folder.resolve("Our Sea"));
        Files.writeString(pack.resolve("1.level"), "name: Pier\nP..E");
        Files.writeString(pack.resolve("2.level"), "name: Reef\nP.#E");
    }

    @Test
    void aVisitorIsWarnedAndAPressKeepsTheirGameAndMakesNoMove() {
        Player player = visitor().play("W").pass(49_000);
        assertThat(player.screen()).isInstanceOf(PlayScreen.class);
        assertThat(player.pass(2_000).screen()).isInstanceOf(CountdownScreen.class);
        assertThat(player.tap(Button.A).pass(49_000).animation().turns()).isOne();
        assertThat(player.pass(12_000).screen()).isInstanceOf(AttractLoop.class);
    }

    @Test
    void nobodyIsWarnedWhenNobodyHasCome() {
        assertThat(kiosk(true, "").pass(55_000).screen()).isInstanceOf(TitleScreen.class);
        assertThat(disk.saved().visits().count()).isZero();
    }

    @Test
    void theNextVisitorCanStartAfreshAtOnce() {
        Player player = visitor().win().tap(Button.A).tap(Button.B);
        assertThat(player.fromPauseMenu(Choice.NEW_PLAYER).choose(Choice.YES).screen())
                .isInstanceOf(TitleScreen.class);
        assertThat(player.tap(Button.A).tap(Button.A).caption()).startsWith("1-1");
        assertThat(disk.saved().dayScores().on(player.device.day)).containsExactly(3);
    }

    @Test
    void aPlaylistIsAllThatVisitorsAndTheAttractLoopGet() throws IOException {
        makePack();
        Player player = kiosk(true, "our sea, grab").tap(Button.A).tap(Button.A);
        assertThat(player.caption()).isEqualTo("1 Pier");
        assertThat(player.win()
                        .tap(Button.A)
                        .tap(Button.B)
                        .fromPauseMenu(Choice.SKIP)
                        .tap(Button.B)
                        .caption())
                .startsWith("5-1");
        assertThat(player.fromPauseMenu(Choice.HOME).menu().items())
                .extracting(MenuItem::choice)
                .doesNotContain(Choice.ENDLESS, Choice.DAILY, Choice.ENTER_CODE);
        assertThat(player.choose(Choice.MAP).menu().map())
                .extracting(MapWorld::name)
                .containsExactly("Our Sea", "GRAB");

        Set<String> demonstrated = new HashSet<>();
        for (player.pass(61_000); !player.device.asleep; player.pass(500)) {
            if (player.animation() != null) {
                demonstrated.add(player.animation().level().name());
            }
        }
        assertThat(demonstrated)
                .containsExactlyInAnyOrder(
                        "Pier", Campaign.worlds().get(4).stages().get(0).level().name());
    }

    @Test
    void aPlaylistIsReadAsPeopleTypeItAndAnUnknownNameIsNamed() throws IOException {
        makePack();
        assertThat(find(" Zombie SHARK,,OUR SEA , shark,").worlds())
                .extracting(World::name)
                .containsExactly("ZOMBIE", "SHARK", "Our Sea");
        assertThat(find("Deep Sea, zombie").worlds()).extracting(World::name).containsExactly("ZOMBIE");
        assertThat(find("shark, our see").missing())
                .singleElement()
                .asString()
                .contains("names 'our see'", "Our Sea, SHARK");
        Files.writeString(Files.createDirectory(folder.resolve("Wreck")).resolve("1.level"), "P..");
        assertThat(find("wreck").missing()).singleElement().asString().contains("1.level");
    }

    @Test
    void aKioskWhosePackIsMissingPlaysWhatItHasUntilThePackComes() throws IOException {
        Player player = kiosk(true, "Our Sea, grab").tap(Button.A).tap(Button.A);
        assertThat(player.caption()).startsWith("5-1");
        assertThat(kiosk(true, "Our Sea").tap(Button.A).tap(Button.A).caption()).startsWith("1-1");
        player.pass(61_000).tap(Button.A).tap(Button.A);
        assertThat(disk.log).hasSize(2).allMatch(line -> line.contains("playlist names 'Our Sea'"));
        makePack();
        assertThat(player.pass(120_000)
                        .tap(Button.A)
                        .tap(Button.A)
                        .tap(Button.A)
                        .caption())
                .isEqualTo("1 Pier");
    }

    @Test
    void theOperatorsMuteHoldsForEveryVisitor() {
        disk.given(progress -> progress.preferences(progress.preferences().withSound(false)));
        Player player = visitor()
                .win()
                .pass(61_000)
                .tap(Button.A)
                .tap(Button.A)
                .tap(Button.A)
                .win();
        assertThat(player.device.timesHeard).containsOnly(0);
    }

    @Test
    void soundThatTheConfigSwitchedOffCannotBeSwitchedOn() {
        Player player = kiosk(false, "").tap(Button.A).tap(Button.A).play("W").fromPauseMenu(Choice.SETTINGS);
        assertThat(player.menu().items())
                .extracting(MenuItem::choice)
                .doesNotContain(Choice.SOUND_IS_ON, Choice.SOUND_IS_OFF);
        assertThat(player.device.timesHeard).containsOnly(0);
    }

    @Test
    void visitsAreCountedWithWhereTheyEnded() {
        Player player = visitor()
                .win()
                .pass(40_000)
                .tap(Button.A)
                .tap(Button.B)
                .pass(40_000)
                .play("W")
                .pass(61_000);
        player.tap(Button.A).tap(Button.A).tap(Button.A).pass(400_000);

        Visits visits = disk.saved().visits();
        assertThat(visits.byLength()).containsExactly(1, 1, 0, 0);
        assertThat(visits.seconds()).isBetween(82L, 84L);
        assertThat(visits.levels())
                .isEqualTo(Map.of("shark-1", new Visits.Tally(2, 1, 1), "shark-2", new Visits.Tally(1, 0, 1)));
    }

    @Test
    void aLongStayInOneLevelIsCountedBeforeThePowerGoes() {
        Player player = visitor();
        for (int i = 0; i < 5; i++) {
            player.pass(40_000).play("W");
        }

        assertThat(disk.saved().visits().byLength()).containsExactly(0, 0, 1, 0);
    }

    @Test
    void aPlaylistFindsAPackWhateverATextEditorDidToItsPunctuation() throws IOException {
        String[][] pairs = {
            {"Ada's class", "Ada\u2019s class"},
            {"The \"deep\" end", "The \u201Cdeep\u201D end"},
            {"Le \"fond\"", "Le \u00AB\u00A0fond\u00A0\u00BB"},
            {"Year 4 - reef", "Year 4 \u2013 reef"},
            {"Sea--bed", "Sea\u2014bed"},
            {"Our sea", "Our\u00A0sea"},
            {"And then...x", "And then\u2026x"}
        };
        for (String[] pair : pairs) {
            for (int stored = 0; stored < 2; stored++) {
                World pack = new World("pack-1", pair[stored], List.of());
                assertThat(Playlist.find("shark,\u00A0" + pair[1 - stored], new UserLevels(List.of(pack), List.of()))
                                .worlds())
                        .as(pair[stored])
                        .hasSize(2)
                        .endsWith(pack);
            }
        }
        World plain = new World("pack-1", pairs[0][0], List.of());
        World curled = new World("pack-2", pairs[0][1], List.of());
        assertThat(Playlist.find(pairs[0][1], new UserLevels(List.of(plain, curled), List.of()))
                        .worlds())
                .containsExactly(curled);
        assertThat(find("shark\u00A0grab").worlds()).hasSize(2);
    }
}
