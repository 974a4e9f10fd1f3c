package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.store.MemoryStore;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class DraftFilesTest {
    @Test
    void anOldFileGivesEachOfItsLevels() {
        NamedText old = new NamedText("old.draft", "draft unsaved\r\nP.E\r\ndraft saved 1a file:/a.level\nPE\n");

        assertThat(DraftFiles.levelsIn(old)).extracting(NamedText::text).containsExactly("P.E\r\n", "PE\n");
    }

    @Test
    void aLevelWithNoHeadingIsRefused() {
        assertThatThrownBy(() -> DraftFiles.levelsIn(new NamedText("3.draft", "P.E\n")))
                .isInstanceOf(BadInput.class)
                .hasMessage("3.draft: it does not begin like a draft");
    }

    @Test
    void keptDraftsComeOutAsLevelFilesAndADamagedOneAsItIs() throws IOException {
        MemoryStore store = new MemoryStore();
        Draft reef = Draft.parse("reef", "name: Reef\nP.E\n");
        store.write(".drafts/1.draft", DraftFolder.text(reef, FileVersion.of("Old reef.level", "PE\n")));
        store.write(".drafts/2.draft", "torn");
        store.write(".drafts/last", ".drafts/1.draft\n");

        assertThat(DraftFiles.keptIn(store))
                .containsExactlyInAnyOrder(
                        new NamedText("Draft 1 Reef.level", reef.text()), new NamedText("2.draft", "torn"));
    }
}
