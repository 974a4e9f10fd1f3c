package deadwater.game;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceEditorPicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"8,8,true", "16,16,true", "128,64,false"})
    void theEditorLooksAsItDid(int width, int height, boolean dimWalls) throws IOException {
        ReferencePictures pictures = new ReferencePictures("editor-" + width + "x" + height + (dimWalls ? "-dim" : ""));
        new ScreenTour(
                        folder,
                        width,
                        height,
                        dimWalls,
                        (name, maker) -> pictures.add(name, maker.device.shown.toString()))
                .edit();
        pictures.compare();
    }
}
