package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class OledFitTest {
    static final List<String> LANGUAGES = Languages.BUILT_IN;

    @ParameterizedTest
    @FieldSource("LANGUAGES")
    void noTextIsCutOnAnyScreen(String language, @TempDir Path folder) throws IOException {
        Language.use(Languages.builtIn().get(language));
        Set<String> cut = new TreeSet<>();
        BiConsumer<String, Player> stop = (name, player) -> {
            Canvas canvas = new Canvas(128, 64);
            player.screen().draw(canvas, player.device.now, 0);
            if (!canvas.cutText().isEmpty()) {
                cut.add(canvas.cutText());
            }
        };
        ScreenTour tour = new ScreenTour(Files.createDirectory(folder.resolve("play")), 128, 64, false, stop);
        tour.play("Pack", "Reef", "Ann");
        tour.rest();
        new ScreenTour(Files.createDirectory(folder.resolve("edit")), 128, 64, false, stop).edit();
        assertThat(cut).isEmpty();
    }
}
