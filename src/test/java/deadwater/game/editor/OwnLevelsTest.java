package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.store.MemoryStore;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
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
        assertThat(own.userLevels()).isEqualTo(UserLevels.EMPTY);
        own.add("10.level", "P.E\n");
        own.add("9.level", "P.E\n");
        assertThatThrownBy(() -> own.add("no exit.level", "P..\n")).isInstanceOf(BadInput.class);
        store.write("damaged.level", "P..\n");

        UserLevels userLevels = own.userLevels();
        assertThat(userLevels.worlds().get(0).stages()).extracting(Stage::name).containsExactly("9", "10");
        assertThat(userLevels.worlds().get(0).stages()).extracting(Stage::id).doesNotHaveDuplicates();
        assertThat(userLevels.passedOver()).singleElement().asString().startsWith("damaged.level");
    }
}
