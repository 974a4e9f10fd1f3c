package deadwater.game;

import deadwater.base.device.Canvas;
import deadwater.game.model.Score;
import deadwater.game.screens.play.ResultPainter;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what the panel shows on every screen. */
class ReferencePicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "8,8,plain",
        "8,8,dim",
        "16,16,plain",
        "16,16,dim",
        "32,32,plain",
        "32,16,dim",
        "32,8,dim",
        "96,8,plain",
        "128,64,plain"
    })
    void everyScreenLooksAsItDid(int width, int height, String walls) throws IOException {
        ReferencePictures pictures = new ReferencePictures(width + "x" + height + "-" + walls);
        new ScreenTour(
                        folder,
                        width,
                        height,
                        walls.equals("dim"),
                        (name, player) -> pictures.add(name, player.picture()))
                .play("Year 4 Otters, spring term", "The Long Way Round", "Zoë");
        Canvas canvas = new Canvas(width, height);
        new ResultPainter(new Score(40, 0, Score.PearlChance.OPEN, 0, 0, 0)).draw(canvas, 0);
        pictures.add("result with no par", canvas.toString());
        pictures.compare();
    }
}
