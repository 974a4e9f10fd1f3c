package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.gui.draw.Point;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Drives a Gui with no window, as any host would. */
class GuiInputTest {
    private static final int B = Button.B.bit();
    private static final int LEFT = Button.LEFT.bit();

    private final HeadlessGui host = new HeadlessGui();
    private final Gui gui = host.gui;
    private final GuiInput input = host.input;
    private final TouchInput fingers = new TouchInput(gui, input);

    @Test
    void aButtonIsDownWhileAnythingHoldsIt() {
        input.keyDown(key(KeyAction.B));
        input.keyDown(key(KeyAction.B));
        input.press(inPane(320, 320), true, 1);
        input.keyUp(key(KeyAction.B));
        assertThat(host.told).containsExactly(B);
        input.release(inPane(320, 320));
        assertThat(host.told).containsExactly(B, 0);
    }

    @Test
    void losingTheFocusReleasesEverything() {
        input.keyDown(key(KeyAction.LEFT));
        input.press(inPane(320, 320), true, 1);
        input.releaseAll();
        assertThat(host.told).containsExactly(LEFT, LEFT | B, 0);
    }

    @Test
    void aHeldKeyAsksOnce() {
        input.keyDown(key(KeyAction.RESTART));
        input.keyDown(key(KeyAction.RESTART));
        assertThat(host.told).containsExactly(Request.Shortcut.RESTART);
    }

    @Test
    void theKeyThatClosesTheListOfKeysDoesNothingElse() {
        input.keyDown(key(KeyAction.HELP));
        input.keyDown(key(KeyAction.LEFT));
        input.keyUp(key(KeyAction.LEFT));
        assertThat(host.told).isEmpty();
        input.keyDown(key(KeyAction.LEFT));
        assertThat(host.told).containsExactly(LEFT);
    }

    @Test
    void theKeypadWalksOnABoardAndTypesInACode() {
        Keystroke four = new Keystroke(KeyAction.LEFT, 4, true);
        show(ScreenCopies.playing(Boards.BITE));
        input.keyDown(four);
        input.keyUp(four);
        show(ScreenCopies.of(new Content.Digits("12345678", 3)));
        input.keyDown(four);
        assertThat(host.told).containsExactly(LEFT, 0, new Request.TypeDigit(4));
    }

    @Test
    void aDoubleClickChoosesOnce() {
        show(ScreenCopies.menu(0, Choice.RESUME));
        input.press(inPane(320, 340), false, 1);
        input.release(inPane(320, 340));
        input.press(inPane(320, 340), false, 2);
        assertThat(host.told).containsExactly(new Request.ChooseItem(0));
    }

    @Test
    void aDailysResultIsCopiedByItsButtonOrByTheKeys() {
        show(ScreenCopies.of(new Content.Calendar(0, List.of(new Win(3, 9, true)), 0, 0, 1, "the result")));
        input.press(inPane(380, 560), false, 1);
        input.shortcut('C', false);
        assertThat(host.told).containsExactly("the result", "the result");
    }

    @Test
    void aSwipeIsOnePressAndATapIsAClick() {
        show(ScreenCopies.menu(0, Choice.RESUME));
        fingers.down(1, inPane(320, 340));
        fingers.move(1, inPane(280, 350));
        fingers.up(1, inPane(100, 340), 0);
        assertThat(host.told).containsExactly(LEFT, 0);
        host.told.clear();
        for (long now : new long[] {1_000, 1_100}) {
            fingers.down(2, inPane(320, 340));
            fingers.up(2, inPane(325, 344), now);
        }
        assertThat(host.told).containsExactly(new Request.ChooseItem(0));
    }

    @Test
    void twoThumbsHoldTwoButtonsOnAPhone() {
        gui.resize(360, 596);
        fingers.down(1, new Point(202, 564));
        fingers.down(2, new Point(30, 500));
        fingers.up(2, new Point(30, 500), 0);
        fingers.cancel(1);
        int menu = Button.MENU.bit();
        assertThat(host.told).containsExactly(menu, menu | LEFT, menu, 0);
    }

    @Test
    void aPinchDoesNothingToTheGame() {
        show(ScreenCopies.menu(0, Choice.RESUME));
        fingers.down(1, inPane(320, 340));
        fingers.down(2, inPane(340, 340));
        fingers.up(2, inPane(500, 340), 0);
        fingers.up(1, inPane(320, 340), 0);
        assertThat(host.told).isEmpty();
    }

    @Test
    void whatIsPastedIsPlayed() {
        show(ScreenCopies.menu(0, Choice.RESUME));
        input.paste("https://example.org/#code=308650");
        input.paste("name: Reef\nP.E");
        assertThat(host.told).hasSize(2).startsWith(new Bookmark(Bookmark.BookmarkKind.GUEST_CODE, "308650"));
        assertThat(((Bookmark) host.told.get(1)).name()).startsWith("name: Reef");
    }

    private void show(ScreenCopy screen) {
        gui.show(screen, 0);
        gui.paint(new Java2dSurface(new BufferedImage(1200, 800, BufferedImage.TYPE_INT_RGB)));
    }

    private Point inPane(double x, double y) {
        return new Point(gui.pane().left() + x, gui.pane().top() + y);
    }

    private static Keystroke key(KeyAction action) {
        return new Keystroke(action, Keystroke.NO_DIGIT, false);
    }
}
