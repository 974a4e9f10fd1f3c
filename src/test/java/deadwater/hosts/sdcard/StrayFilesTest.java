package deadwater.hosts.sdcard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrayFilesTest {
    @TempDir
    private Path card;

    @BeforeEach
    void flash() throws IOException {
        put("system.img");
        Files.setLastModifiedTime(put("deadwater.conf"), FileTime.fromMillis(60_000));
    }

    @ParameterizedTest
    @CsvSource({
        "Reef.LEVEL, Levels and packs belong",
        "reef.level.txt, Levels and packs belong",
        "Visit.zip, Levels and packs belong",
        "My Pack/week 1/reef.level, Levels and packs belong",
        "levels 2/reef.level, Levels and packs belong",
        "copies/reef.level, Levels and packs belong",
        "deadwater-card-upgrade (1).zip, To upgrade",
        "deadwater-card-upgrade/system.img, To upgrade",
        "levels/deadwater-card-upgrade.zip, To upgrade",
        "system 2.img, To upgrade",
        "deadwater-card.img.xz, To upgrade",
        "old/mine.save, To add a save",
        "levels/Pack/mine.save, To add a save",
        "deadwater 2.conf, The settings must be",
        "oled-hat.conf, The settings must be",
        "deadwater.docx, The settings must be",
        "levels/deadwater.conf, The settings must be"
    })
    void aFileThatDoesNothingWhereItIsGetsAdvice(String name, String advice) throws IOException {
        put(name);

        assertThat(strays()).singleElement().asString().startsWith(Path.of(name) + " is passed over. " + advice);
    }

    @Test
    void whatIsInItsPlaceAndWhatAComputerLeavesGetNone() throws IOException {
        for (String name : List.of(
                "config.txt",
                "report.txt",
                "deadwater (2).save",
                "levels/reef.level",
                "levels/Visit.zip",
                "levels/Pack/reef.level",
                "copies/deadwater.save",
                "copies 2/deadwater.save",
                "copies 2/levels/reef.level",
                "levels/copies/deadwater.save",
                "copies/levels/reef.level",
                "copies/yours/0a-deadwater.save",
                "._reef.level",
                ".Trashes/501/reef.level",
                "$RECYCLE.BIN/$R0.level",
                "holiday/beach.jpg",
                "deadwater.conf.txt")) {
            put(name);
        }
        Files.setLastModifiedTime(put("deadwater - Copy.conf"), FileTime.fromMillis(0));

        assertThat(strays()).isEmpty();
    }

    @Test
    void eachKindOfSlipIsNamedOnce() throws IOException {
        put("Pack/a.level");
        put("Pack/b.level");
        put("Pack/deadwater.save");

        assertThat(strays()).hasSize(2);
    }

    private List<String> strays() {
        return StrayFiles.on(new SdCard(card));
    }

    private Path put(String name) throws IOException {
        Files.createDirectories(card.resolve(name).getParent());
        return Files.writeString(card.resolve(name), "");
    }
}
