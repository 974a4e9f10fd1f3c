package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a browser's Back and reload do. A reload is a new game on the same disk. */
class BookmarksTest {
    private final Disk disk = new Disk();

    @ParameterizedTest
    @EnumSource(names = {"DAILY", "CALENDAR", "ENTER_CODE", "LESSONS", "SETTINGS"})
    void aScreenUnderHomeIsAPlaceOfItsOwn(Choice choice) {
        Player player = atHome();
        Bookmark home = player.game.bookmark();
        Bookmark under = player.choose(choice).game.bookmark();
        Content shown = player.screen().content();

        Player reloaded = Player.atTitle(disk).request(under);
        assertThat(reloaded.screen().content()).isEqualTo(shown);
        assertThat(reloaded.game.bookmark()).isEqualTo(under).isNotEqualTo(home);
        assertThat(reloaded.tap(Button.B).game.bookmark()).isEqualTo(home);
        assertThat(player.request(home).menu().indexOf(Choice.PLAY_ON)).isZero();
    }

    @Test
    void aHalfPlayedLevelComesBackWithNoLessonBeforeIt() {
        Player player = Player.atTitle(disk).tap(Button.A).tap(Button.B).play("WW");
        Bookmark level = player.game.bookmark();
        player.request(new Bookmark(Bookmark.BookmarkKind.GUEST_LEVEL, "P.E\n"));

        assertThat(player.request(level).screen().content()).isNotInstanceOf(Content.Practice.class);
        assertThat(player.animation().turns()).isEqualTo(2);
    }

    @Test
    void aDraftThatTheStoreRefusesOutlastsAReloadAsUnsavedWork() {
        Player maker = atHome().choose(Choice.EDITOR);
        write(maker, "Kept");
        disk.full = true;
        write(maker, "Refused");

        Player reloaded = Player.atTitle(disk).request(maker.game.bookmark());
        assertThat(state(reloaded).draft()).isEqualTo(state(maker).draft());
        assertThat(reloaded.game.isLosingWork()).isTrue();

        disk.full = false;
        reloaded.quit();
        assertThat(state(atHome().choose(Choice.EDITOR)).level().name()).isEqualTo("Refused");
    }

    @Test
    void theBookmarkOfADraftStillLeadsToItOnceItIsSaved() {
        Player maker = write(atHome().choose(Choice.EDITOR), "Reef");
        Bookmark draft = maker.game.bookmark();
        maker.request(new Request.ApplyEdit(Edit.SAVE));
        assertThat(maker.game.bookmark()).isNotEqualTo(draft);

        assertThat(state(maker.request(draft)).level().name()).isEqualTo("Reef");
        assertThat(state(maker).notice().tone()).isEqualTo(EditorMessage.Tone.SAVED);
    }

    @Test
    void aReloadSaysNothingOfTheDraftThatAnotherTabHadOpen() {
        Player maker = write(atHome().choose(Choice.EDITOR), "First");
        Bookmark first = maker.game.bookmark();
        write(maker.request(new Request.ApplyEdit(Edit.NEW)), "Second");

        EditorState reloaded = state(Player.atTitle(disk).request(first));
        assertThat(reloaded.level().name()).isEqualTo("First");
        assertThat(reloaded.notice()).isEqualTo(EditorMessage.news(Text.EDITOR_RETURNED.get()));
    }

    private Player atHome() {
        return Player.atTitle(disk).request(new Bookmark(Bookmark.BookmarkKind.HOME_MENU, ""));
    }

    private static Player write(Player maker, String name) {
        return maker.request(new Request.ApplyEdit(Edit.write(LevelLabel.NAME, name)));
    }

    private static EditorState state(Player maker) {
        return ((Content.Editing) maker.screen().content()).editor();
    }
}
