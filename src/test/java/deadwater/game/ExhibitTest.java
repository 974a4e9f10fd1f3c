package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.progress.Period;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Visits;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A kiosk's title, languages and daily counts, and an owner's choice of language. */
class ExhibitTest {
    private final Disk disk = new Disk();

    @Test
    void onlyAKioskStaysLitByDefault() {
        assertThat(options(Map.of()).sleepAfterSeconds()).isEqualTo(600);
        assertThat(options(Map.of("kiosk", "yes")).sleepAfterSeconds()).isZero();
        assertThat(options(Map.of("kiosk", "yes", "sleep-after", "600")).sleepAfterSeconds())
                .isEqualTo(600);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "fr, en; LEFT; FR",
                "fr, en; RIGHT; EN",
                "fr, en, de; LEFT; DE",
                "fr, en, de; UP; FR",
                "fr, en, de, es; UP; ES",
                "fr, en, de, es; DOWN; FR",
                "fr, en, de, es; A; FR"
            })
    void aVisitorPicksALanguageWithOnePressAndTheNextStartsInTheFirst(String list, Button push, String picked) {
        Player visitor = start(Map.of("kiosk", "yes", "language", list, "attract-after", "20"))
                .tap(push);
        assertThat(Text.LANGUAGE_NAME_LED.get()).isEqualTo(picked);
        assertThat(visitor.animation()).isNotNull();
        visitor.tap(Button.B).pass(21_000);
        assertThat(Text.LANGUAGE_NAME_LED.get()).isEqualTo("FR");
    }

    @Test
    void theAttractLoopInvitesInEachLanguageUnderTheTitle() {
        Player nobody = start(Map.of("kiosk", "yes", "language", "fr,en", "attract-after", "5", "title", "Abysses"));
        assertThat(nobody.menu().title()).isEqualTo("Abysses");
        Set<String> captions = new LinkedHashSet<>();
        for (int second = 0; second < 25; second++) {
            captions.add(nobody.pass(1_000).caption());
        }
        assertThat(captions)
                .containsSubsequence(
                        "Abysses", Text.KIOSK_TITLED.with("Abysses", Text.KIOSK_INVITATION), "Abysses: Come and play!");
    }

    @Test
    void onePressDuringAnInvitationPicksALanguage() {
        Player visitor = start(Map.of("kiosk", "yes", "language", "fr,en,de", "attract-after", "5"))
                .pass(12_000);
        assertThat(visitor.caption()).isEqualTo(Text.KIOSK_INVITATION.get());
        assertThat(visitor.tap(Button.LEFT).animation()).isNotNull();
        assertThat(Text.LANGUAGE_NAME.get()).isEqualTo("Deutsch");
    }

    @Test
    void theOwnersChoiceIsKeptUntilTheConfigNamesAnother() {
        Player owner =
                start(Map.of("language", "fr")).tap(Button.A).tap(Button.B).play("W");
        owner.fromPauseMenu(Choice.SETTINGS).choose(Choice.LANGUAGE).choose("de");
        assertThat(Text.LANGUAGE_NAME.get()).isEqualTo("Deutsch");
        assertThat(owner.animation().turns()).isOne();
        owner.quit();
        start(Map.of("language", "fr"));
        assertThat(Text.LANGUAGE_NAME.get()).isEqualTo("Deutsch");
        start(Map.of("language", "es"));
        assertThat(Text.LANGUAGE_NAME.get()).isEqualTo("Español");
    }

    @Test
    void aCampaignLevelFromTheCommandLineIsNamedInTheLanguage() {
        Stage stage = Campaign.worlds().get(3).stages().get(2);
        Player player = new Player(options(Map.of("language", "de")).startingIn(stage.level(), null), disk);
        assertThat(player.pass(3_000).caption()).isEqualTo(stage.name()).isNotEqualTo("Near Miss");
    }

    @Test
    void visitsAreCountedByDateOrElseByStart() {
        for (boolean knowsDate : new boolean[] {true, true, false, false}) {
            FakeHandheld device = new FakeHandheld(16, 16);
            device.knowsDate = knowsDate;
            new Player(device, options(Map.of("kiosk", "yes")), disk.services())
                    .tap(Button.A)
                    .tap(Button.B)
                    .win()
                    .quit();
        }
        assertThat(disk.saved().visits().periods())
                .extracting(period -> period.name() + " " + period.visits() + " " + period.wins())
                .containsExactly("2024-10-04 2 2", "start-1 1 1", "start-2 1 1");
        assertThat(disk.saved().visits().earlier()).isEqualTo(new Period("earlier", 0, 0, 0, 0));
    }

    @Test
    void aVisitThatAPowerCutEndsIsCountedAndOneThatGoesOnIsCountedOnce() {
        Player visitor = start(Map.of("kiosk", "yes", "attract-after", "100"))
                .tap(Button.A)
                .tap(Button.B)
                .win();
        Saved atTheCut = disk.saved().now();
        assertThat(disk.saved().visits().byLength()).containsExactly(1, 0, 0, 0);
        assertThat(disk.saved().visits().levels()).containsEntry("shark-1", new Visits.Tally(1, 1, 0));

        visitor.pass(70_000).tap(Button.A).quit();
        Visits whole = disk.saved().visits();
        assertThat(whole.byLength()).containsExactly(0, 1, 0, 0);
        assertThat(whole.periods())
                .extracting(Period::visits, Period::seconds, Period::wins)
                .containsExactly(tuple(1, whole.seconds(), 1));
        assertThat(whole.levels()).containsEntry("shark-2", new Visits.Tally(1, 0, 1));

        Progress copy = new Progress(atTheCut);
        copy.join(disk.saved().now());
        assertThat(copy.visits()).isEqualTo(whole);
    }

    @Test
    void theOldestOfEightHundredDaysMakeRoomAndStayInTheTotal() {
        disk.given(progress -> {
            for (int day = 0; day < 803; day++) {
                progress.countVisit(
                        Visits.NONE, Visits.ofOne("here", new Period(Period.nameOfDate(day), day, 1, 10, 0), Map.of()));
            }
        });
        assertThat(disk.saved().visits().periods())
                .hasSize(800)
                .first()
                .extracting(Period::name)
                .isEqualTo("1970-01-04");
        assertThat(disk.saved().visits().earlier()).isEqualTo(new Period("earlier", 0, 3, 30, 0));
    }

    private Player start(Map<String, String> config) {
        return new Player(options(config), disk);
    }

    private static GameOptions options(Map<String, String> config) {
        ConfigValues values = new ConfigValues();
        for (ConfigKey key : GameOptions.KEYS) {
            if (config.containsKey(key.name())) {
                values.put(ConfigValue.ofFlag(key, config.get(key.name())));
            }
        }
        return GameOptions.read(values);
    }
}
