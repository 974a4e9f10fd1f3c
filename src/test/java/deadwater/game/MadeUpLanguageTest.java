package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Pads;
import deadwater.base.text.Language;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.PadScreen;
import deadwater.gui.BoardWords;
import deadwater.gui.HeadlessGui;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.terminal.TerminalLines;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays every screen in a language whose only letter is Q, so that any other word has not come from the language's file. */
class MadeUpLanguageTest {
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");
    // The game's name, the ending of a level's file, the name that the tour dials, and a row of the terminal's map.
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?i:Deadwater)|Français|Deutsch|Español|\\.level|\\bAB\\b|(?<![A-Za-z])[XSZEo]+(?![A-Za-z])");
    private static final Bitmap BAR = Bitmap.of("#######");

    private final Set<String> english = new TreeSet<>();
    private final Set<String> visited = new HashSet<>();
    private final Set<ScreenCopy> seen = new HashSet<>();

    @TempDir
    Path folder;

    private record Question(Pads.TeachingStep stage, Button asked, int percentLeft) implements Pads.Teaching {
        @Override
        public void dismiss() {}
    }

    @BeforeEach
    void speakIt() {
        Language.use(new Language(key ->
                Language.ENGLISH.text(key.ordinal()).replaceAll("[a-z]", "q").replaceAll("[A-Z]", "Q")));
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "16, 16", "96, 8", "128, 64"})
    void noPanelShowsEnglish(int width, int height) throws IOException {
        tour(width, height, (screen, board) -> {
            // The title is the game's name, a name is spelt from all the letters, a file has its ending, and each
            // language names itself.
            boolean isExempt = screen.content() == Content.Plain.TITLE
                    || screen.getClass().getSimpleName().equals("SpellingScreen")
                    || screen.caption().contains(".level")
                    || (screen.content() instanceof MenuModel menu
                            && menu.chosenItem().choice() == Choice.LANGUAGE
                            && !menu.chosenItem().id().isEmpty());
            Supplier<List<String>> pictures = () -> IntStream.of(0, 7, 14, 28)
                    .mapToObj(beat -> {
                        Canvas canvas = new Canvas(width, height);
                        screen.draw(canvas, 0, beat);
                        return canvas.toString();
                    })
                    .toList();
            if (!isExempt && !pictures.get().equals(withoutOtherLetters(pictures))) {
                english.add(screen.getClass().getSimpleName() + ": " + screen.caption());
            }
        });
        assertThat(english).isEmpty();
    }

    @Test
    void norDoesTheLargeViewOrTheTerminalOrTheSpokenText() throws IOException {
        tour(16, 16, (screen, board) -> read(ScreenCopy.of(screen, board)));

        assertThat(english).isEmpty();
        assertThat(new ClassFileImporter().importPackages("deadwater.game"))
                .filteredOn(type -> type.isAssignableTo(Screen.class)
                        && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .map(JavaClass::getName)
                .as("the tour reaches every screen")
                .isSubsetOf(visited);
    }

    private void tour(int width, int height, BiConsumer<Screen, AnimatedBoard> look) throws IOException {
        BiConsumer<String, Player> stop = (name, player) -> {
            visited.add(player.screen().getClass().getName());
            look.accept(player.screen(), player.animation());
        };
        ScreenTour tour = new ScreenTour(Files.createDirectory(folder.resolve("play")), width, height, false, stop);
        tour.play("Qq", "Qqq", "Qq");
        tour.rest();
        new ScreenTour(Files.createDirectory(folder.resolve("edit")), width, height, false, stop).edit();
        for (Pads.TeachingStep step : Pads.TeachingStep.values()) {
            for (Button button : Button.values()) {
                visited.add(PadScreen.class.getName());
                look.accept(new PadScreen(new Question(step, button, 50), Tempo.LIVELY), null);
            }
        }
    }

    private void read(ScreenCopy screen) {
        if (!seen.add(screen)) {
            return;
        }
        List<String> texts = new ArrayList<>(TerminalLines.of(screen));
        texts.addAll(List.of(screen.caption(), screen.toCopy(), BoardWords.whole(screen), BoardWords.news(screen)));
        for (boolean isPhone : List.of(false, true)) {
            HeadlessGui view = new HeadlessGui();
            view.gui.suitFingers(isPhone);
            view.gui.resize(isPhone ? 360 : 1200, 800);
            texts.addAll(view.show(screen));
            view.input.tap(KeyAction.HELP);
            texts.addAll(view.show(screen));
        }
        for (String text : texts) {
            String said = NOT_TEXT.matcher(text.replace(folder.toString(), "").replaceAll("/(edit|play)", ""))
                    .replaceAll("");
            if (WORD.matcher(said).results().anyMatch(word -> !word.group().matches("[Qq]+"))) {
                english.add(text);
            }
        }
    }

    /** Draws with a bar in place of each letter but Q, and A and B, which name buttons. */
    private static <T> T withoutOtherLetters(Supplier<T> drawing) {
        List<Runnable> restore = new ArrayList<>();
        try {
            Field field = Font.class.getDeclaredField("glyphs");
            field.setAccessible(true);
            for (Font font : Font.values()) {
                Bitmap[] glyphs = (Bitmap[]) field.get(font);
                Bitmap[] real = glyphs.clone();
                restore.add(() -> System.arraycopy(real, 0, glyphs, 0, real.length));
                "CDEFGHIJKLMNOPRSTUVWXYZabcdefghijklmnoprstuvwxyz".chars().forEach(letter -> glyphs[letter] = BAR);
            }
            return drawing.get();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Font has changed", e);
        } finally {
            restore.forEach(Runnable::run);
        }
    }
}
