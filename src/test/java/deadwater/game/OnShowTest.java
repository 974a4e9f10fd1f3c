package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.device.Button;
import deadwater.base.store.FileEntry;
import deadwater.game.editor.Edit;
import deadwater.game.model.Choice;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import deadwater.rules.link.Link;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Level 1-1 is under way throughout, and must never be taken for the level on show. */
class OnShowTest {
    private static final String REEF = "; for Ada\nname: Reef\nauthor: Zoë\n\nP.#\n..E\n";
    private static final String COVE = "name: Cove\n\nP...E\n";

    private Player maker;

    @BeforeEach
    void makeALevel(@TempDir Path folder) {
        maker = Player.inEditor(folder, 16, 16);
        paste(REEF);
    }

    @Test
    void theDraftIsOnShowOnEveryScreenOfTheEditor() {
        assertReefIsOnShow();
        maker.tap(Button.MENU);
        assertReefIsOnShow();
        maker.choose(Choice.RESIZE);
        assertReefIsOnShow();
        maker.request(Request.Shortcut.LAB);
        assertReefIsOnShow();
        maker.tap(Button.B).request(Request.Shortcut.RESTART);
        assertReefIsOnShow();
        maker.win();
        assertReefIsOnShow();
        assertThat(((OnShow.Edited) maker.game.onShow()).isOpen()).isTrue();
    }

    @Test
    void theDraftStaysBehindTheHomeMenuUntilALevelIsPlayed() {
        maker.request(Request.Shortcut.LEAVE_EDITOR);
        assertReefIsOnShow();
        assertThat(((OnShow.Edited) maker.game.onShow()).isOpen()).isFalse();
        maker.choose(Choice.PLAY_ON);
        assertThat(maker.game.onShow().title()).isEqualTo("1-1 Open Water");
        maker.tap(Button.MENU);
        assertThat(maker.game.onShow().title()).isEqualTo("1-1 Open Water");
    }

    @Test
    void aLevelOfTheListIsOnShowWithAllItsWords() {
        paste(COVE);
        maker.request(Request.Shortcut.LIST_LEVELS);
        assertThat(maker.game.onShow().text()).isEqualTo(COVE);
        maker.tap(Button.RIGHT);
        assertReefIsOnShow();
        maker.tap(Button.A);
        assertReefIsOnShow();
    }

    @Test
    void aGeneratedPuzzleIsSharedAsItsCodeFromItsFirstCard() {
        maker.request(Request.Shortcut.LEAVE_EDITOR).openDaily();
        while (maker.game.onShow() instanceof OnShow.Viewed lesson) {
            assertThat(lesson.title()).startsWith("Lesson: ");
            maker.pass(100);
        }
        assertThat(maker.game.onShow().title()).startsWith("Daily for 4 Oct 2024");
        assertThat(maker.game.onShow().link()).isEqualTo(new Link.ToDay(maker.device.day));
    }

    @Test
    void theMapAndTheCalendarShowTheChosenLevel() {
        maker.request(Request.Shortcut.LEAVE_EDITOR)
                .choose(Choice.MAP)
                .choose("both")
                .tap(Button.RIGHT);
        Stage chosen = Campaign.worlds().get(2).stages().get(1);
        assertThat(maker.game.onShow().title()).isEqualTo("3-2 " + chosen.name());
        assertThat(maker.game.onShow().text()).isEqualTo(LevelFile.format(chosen.level()));

        maker.tap(Button.B).tap(Button.B).choose(Choice.CALENDAR).tap(Button.LEFT);
        assertThat(maker.game.onShow().title()).startsWith("Daily for 3 Oct 2024");
        assertThat(maker.game.onShow().link()).isEqualTo(new Link.ToDay(maker.device.day - 1));
    }

    @Test
    void noLevelIsOnShowOnTheTitle() {
        maker.request(Request.Shortcut.LEAVE_EDITOR)
                .choose(Choice.SETTINGS)
                .choose(Choice.ERASE)
                .choose(Choice.YES);
        assertThat(maker.game.onShow()).isNull();
    }

    @Test
    void aLevelThatIsOpenedFromTheListComesIntoTheEditor() {
        maker.request(Request.Shortcut.LIST_LEVELS);
        maker.request(new Request.TakeIn(
                List.of(FileEntry.of("cove.level", COVE.getBytes(UTF_8))),
                receipt -> maker.device.request = new Request.ShowAdded(receipt.first())));
        assertThat(maker.game.onShow())
                .isInstanceOf(OnShow.Edited.class)
                .extracting(OnShow::text)
                .isEqualTo(COVE);
    }

    @Test
    void aLevelWithAFlawHasATextButNoLink() {
        paste("name: Stuck\n\nP=.E\n");
        assertThat(maker.game.onShow().text()).contains("P=.E");
        assertThatThrownBy(maker.game.onShow()::link)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Stuck");
    }

    private void paste(String text) {
        maker.request(new Request.ApplyEdit(Edit.paste(text)));
    }

    private void assertReefIsOnShow() {
        OnShow level = maker.game.onShow();
        assertThat(level.title()).isEqualTo("Reef");
        assertThat(level.text()).isEqualTo(REEF);
        assertThat(level.link()).isEqualTo(new Link.ToLevel(REEF));
    }
}
