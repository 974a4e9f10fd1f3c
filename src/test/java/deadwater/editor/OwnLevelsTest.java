package deadwater.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.core.BadInput;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.campaign.Stage;
import deadwater.store.MemoryStore;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OwnLevelsTest {
    private final MemoryStore store = new MemoryStore();
    private final OwnLevels own = new OwnLevels(store);

    @Test
    void aFileJoinsOnceAndReplacesNothing() throws IOException {
        assertThat(own.add("reef.level", "P.E\n")).isEqualTo("reef.level");
        assertThat(own.add("reef.level", "P..E\n")).isEqualTo("reef 2.level");
        assertThat(own.add("reef.level", "P..E\n")).isEqualTo("reef 2.level");
        assertThat(own.add(".hidden.txt", "P...E\n")).isEqualTo("hidden.txt.level");
        assertThat(own.texts().values()).containsExactly("P...E\n", "P.E\n", "P..E\n");
    }

    @Test
    void theWorldHasEachLevelThatCanBePlayed() throws IOException {
        assertThat(own.shelf()).isEqualTo(Shelf.EMPTY);
        own.add("10.level", "P.E\n");
        own.add("9.level", "P.E\n");
        assertThatThrownBy(() -> own.add("no exit.level", "P..\n")).isInstanceOf(BadInput.class);
        store.write("damaged.level", "P..\n");

        Shelf shelf = own.shelf();
        assertThat(shelf.worlds().get(0).stages()).extracting(Stage::name).containsExactly("9", "10");
        assertThat(shelf.worlds().get(0).stages()).extracting(Stage::id).doesNotHaveDuplicates();
        assertThat(shelf.passedOver()).singleElement().asString().startsWith("damaged.level");
    }
}
