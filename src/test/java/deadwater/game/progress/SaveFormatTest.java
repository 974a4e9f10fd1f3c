package deadwater.game.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.LevelText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class SaveFormatTest {
    /** A save as version 1 wrote it. Every later release must open it, so it is never edited. */
    static String versionOne() throws IOException {
        return Files.readString(Path.of("src/test/resources/saves/version-1.save"));
    }

    @Test
    void opensVersionOneWhole() throws IOException {
        Progress progress = new Progress(SaveFormat.decode(SaveFormat.encode(SaveFormat.decode(versionOne()))));
        assertThat(progress.preferences())
                .isEqualTo(new Preferences(7, false, true, true, Preferences.ChosenWalls.NOT_YET, ""));
        assertThat(progress.endless()).isEqualTo(new EndlessRun(-42, 6));
        assertThat(progress.dayScores().on(20_812)).containsExactly(12, 5);
        assertThat(progress.win("shark-1")).isEqualTo(new Win(3, 5, false));
        assertThat(progress.totalStars()).isEqualTo(4);
        assertThat(progress.isPassed("shark-2")).isTrue();
        assertThat(progress.game().id()).isEqualTo("shark-3");
        assertThat(progress.game().level().name()).isEqualTo("First bite");
        assertThat(progress.game().level().sharks().get(0).length()).isEqualTo(3);
        assertThat(progress.game().moves()).isEqualTo(Move.parse("UDW"));
    }

    @Test
    void versionThreeIsWrittenBackLineForLine() throws IOException {
        String released = Files.readString(Path.of("src/test/resources/saves/version-3.save"));
        List<String> before = released.lines().toList();
        List<String> after =
                SaveFormat.encode(SaveFormat.decode(released)).lines().toList();
        assertThat(after.subList(1, after.size() - 1)).isEqualTo(before.subList(1, before.size() - 1));
        assertThat(SaveFormat.decode(released).visits().count()).isEqualTo(2);
    }

    @Test
    void joiningASaveAddsAllThatItHasOnceAndTakesNothingAway() throws IOException {
        Progress own = new Progress(Saved.NOTHING);
        own.recordWin("shark-1", new Win(1, 30, false));
        own.recordWin("mine", new Win(2, 9, false));
        own.beginGame("here", LevelFile.parse("here", "P.E"));
        own.recordMove(Move.WAIT);
        own.join(SaveFile.parse(versionOne()));
        String once = own.text();
        own.join(SaveFile.parse(versionOne()));
        own.join(SaveFile.parse(once));

        assertThat(own.text())
                .isEqualTo(once)
                .contains("won mine 2 9", "won shark-1 3 5", "endless -42 6", "present here");
        assertThat(own.games()).extracting(SavedGame::id).containsExactly("here", "shark-3");
        assertThatThrownBy(() -> own.join(SaveFile.parse("deadwater-save 99\n")))
                .hasMessageContaining("newer");
    }

    @Test
    void twoFullSavesMakeOneThatCanBeReadAgain() {
        Progress own = withLongGames("own");

        own.join(SaveFile.parse(withLongGames("other").text()));

        assertThat(own.games().stream().mapToInt(SavedGame::characters).sum())
                .isBetween(Progress.MAX_GAME_CHARACTERS * 9 / 10, Progress.MAX_GAME_CHARACTERS);
    }

    private static Progress withLongGames(String prefix) {
        Saved.Builder saved = new Saved.Builder();
        LevelText level = LevelText.of(LevelFile.parse("a", "P.E"));
        for (int i = 0; i < 12; i++) {
            saved.games.put(prefix + i, new SavedGame(prefix + i, level, "W".repeat(100_000), "", false, List.of()));
        }
        return new Progress(saved.build());
    }

    @Test
    void aTripThroughAnEditorChangesNothing() throws IOException {
        String clean = SaveFormat.encode(SaveFormat.decode(versionOne()));
        for (String saved : List.of("\uFEFF" + clean, clean.replace("\n", " \r\n"), clean.strip(), clean + "\n\n")) {
            assertThat(SaveFormat.encode(SaveFormat.decode(saved))).isEqualTo(clean);
        }
    }

    @Test
    void aChangedCharacterIsNoticed() throws IOException {
        String good = versionOne();
        for (int i = 0; i < good.length(); i++) {
            String changed = good.substring(0, i) + (char) (good.charAt(i) ^ 0x40) + good.substring(i + 1);
            assertThatThrownBy(() -> SaveFormat.decode(changed)).isInstanceOf(BadInput.class);
        }
    }

    @Test
    void theBetterOfTwoWinsIsKept() {
        Progress progress = new Progress(Saved.NOTHING);
        progress.recordWin("a", new Win(3, 7, false));
        progress.recordWin("a", new Win(1, 20, false));
        progress.skip("a");
        assertThat(SaveFormat.encode(progress.now())).contains("won a 3 7\n").doesNotContain("skipped");
    }

    /** The checksum is put right after each change, or the fuzzing would never get past it. */
    @Test
    void anyTextIsASaveOrAClearRefusal() throws IOException {
        String good = versionOne();
        String body = good.substring(0, good.indexOf("crc32"));
        String[] scraps = {"", " ", "\n", "-1", "99999999999", "2147483647", "x", "\u001b", "level ", "moves ", "won "};
        Random random = new Random(1);
        int accepted = 0;
        for (int trial = 0; trial < 3_000; trial++) {
            StringBuilder text = new StringBuilder(body);
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = random.nextInt(text.length() - 8);
                text.replace(at, at + random.nextInt(8), scraps[random.nextInt(scraps.length)]);
            }
            CRC32 crc = new CRC32();
            crc.update(text.toString().getBytes(UTF_8));
            try {
                String once = SaveFormat.encode(SaveFormat.decode(text + "crc32 " + Long.toHexString(crc.getValue())));
                assertThat(SaveFormat.encode(decodeOwn(once))).isEqualTo(once);
                accepted++;
            } catch (BadInput refusal) {
                assertThat(refusal.getMessage()).isNotBlank().doesNotContain("\u001b");
            }
        }
        assertThat(accepted).isBetween(100, 2_900);
    }

    private static Saved decodeOwn(String text) {
        try {
            return SaveFormat.decode(text);
        } catch (BadInput e) {
            throw new AssertionError("we wrote what we cannot read:\n" + text, e);
        }
    }

    @Test
    void everyFactOfThisVersionComesBack() {
        Progress progress = new Progress(Saved.NOTHING);
        progress.preferences(Preferences.DEFAULT.withWalls(Preferences.ChosenWalls.DIM));
        progress.countVisit(
                Visits.NONE,
                Visits.ofOne("here", new Period("start-1", 0, 1, 200, 0), Map.of("a", new Visits.Tally(1, 0, 1))));
        progress.recordWin("no-par", new Win(0, 40, false));
        for (String id : List.of("a", "b", "c")) {
            progress.beginGame(id, LevelFile.parse(id, "name: " + id + "\nP.E"));
            progress.recordMove(Move.WAIT);
        }
        Progress read = new Progress(SaveFormat.decode(SaveFormat.encode(progress.now())));
        assertThat(read.preferences()).isEqualTo(progress.preferences());
        assertThat(read.visits()).isEqualTo(progress.visits());
        assertThat(read.win("no-par")).isEqualTo(new Win(0, 40, false));
        assertThat(read.games()).extracting(game -> game.level().name()).containsExactly("a", "b", "c");
        assertThat(read.game().id()).isEqualTo("c");
        progress.leaveGame();
        assertThat(SaveFormat.decode(SaveFormat.encode(progress.now())).present())
                .isEmpty();
    }

    @Test
    void aSaveStaysSmallHoweverMuchIsPlayed() {
        Progress progress = new Progress(Saved.NOTHING);
        Level level = LevelFile.parse("test", "P.E");
        for (int i = 0; i < 1_000; i++) {
            progress.beginGame("level-" + i, level);
            progress.recordMove(Move.WAIT);
            progress.trimGames(id -> false);
            progress.countVisit(
                    Visits.NONE,
                    Visits.ofOne(
                            "here",
                            new Period("start-1", 0, 1, 1, 0),
                            Map.of("level-" + i, new Visits.Tally(1, 0, 0))));
        }
        assertThat(progress.games())
                .hasSize(Progress.MAX_UNLISTED_GAMES)
                .last()
                .extracting(SavedGame::id)
                .isEqualTo("level-999");
        assertThat(progress.visits().levels()).hasSize(Visits.MAX_LEVELS);
        assertThat(SaveFormat.encode(progress.now()).length()).isLessThan(30_000);
    }
}
