package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.store.FileEntry;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileKindTest {
    @ParameterizedTest
    @CsvSource({
        "reef.level, P.E, LEVEL",
        "REEF.LEVEL, '', LEVEL",
        "reef.level.txt, P.E, MISNAMED_LEVEL",
        "reef.csv, 'P,0,E', UNKNOWN",
        "deadwater.save, '', SAVE",
        "Deadwater (2).SAVE, torn, SAVE",
        "deadwater.save.txt, torn, SAVE",
        "progress.txt, '\uFEFFdeadwater-save 3', SAVE",
        "3.draft, torn, DRAFT",
        "3.draft.txt, '\uFEFFdeadwater-draft 1', DRAFT",
        "deadwater.draft.old, draft unsaved, DRAFT",
        "class.ZIP, torn, PACK",
        "class.tar.gz, '', OTHER_ARCHIVE",
        "class.7z, '', OTHER_ARCHIVE"
    })
    void aFileGoesByItsHeadingOrElseItsName(String name, String text, FileKind kind) {
        assertThat(FileKind.of(FileEntry.of(name, text.getBytes(UTF_8)))).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "class.zip, class/1.level, PACK",
        "attachment, 1.level, PACK",
        "deadwater-backup (1).zip, deadwater.save, BACKUP",
        "copies.zip, copies/deadwater.save, BACKUP",
        "deep.zip, a/b/deadwater.save, BACKUP"
    })
    void aZipGoesByWhatItHolds(String name, String member, FileKind kind) throws IOException {
        assertThat(FileKind.of(IntakeTest.zip(name, member, ""))).isEqualTo(kind);
    }
}
