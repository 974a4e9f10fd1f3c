package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Bookmark;
import deadwater.game.model.BrowseToExtra;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.game.model.Score;
import deadwater.game.progress.Win;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives a Gui with no window, as any host would. */
class GuiInputTest {
    private static final int B = Button.B.bit();
    private static final int LEFT = Button.LEFT.bit();

    private static final ScreenCopy PLAYING = ScreenCopies.playing(Boards.BITE);
    private static final ScreenCopy TITLE =
            ScreenCopies.of(Content.Plain.TITLE, new Prompt(Prompt.Input.ANY, Text.PROMPT_PLAY));
    private static final ScreenCopy RESULT = new ScreenCopy(
            new Content.Result(
                    new Score(7, 7, Score.PearlChance.OPEN, 7, 0, 0),
                    "the result",
                    List.of(Choice.GO_ON.item(), Choice.PLAY_AGAIN.item()),
                    0),
            "Won.",
            List.of(),
            PLAYING.board());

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
    void theSecondHalfOfADoubleClickDoesNotLandOnTheNextScreen() {
        for (ScreenCopy first : List.of(TITLE, ScreenCopies.menu(0, Choice.RESUME), RESULT)) {
            show(first);
            for (Control control : gui.controls()) {
                if (gui.pane().contains(host.middleOf(control.label()))
                        && !(control.click() instanceof Click.SwitchView)) {
                    clickTwice(first, host.middleOf(control.label()));
                }
            }
        }
        clickTwice(TITLE, inPane(320, 300));
    }

    private void clickTwice(ScreenCopy first, Point point) {
        for (ScreenCopy second : List.of(first, PLAYING)) {
            for (boolean byFinger : List.of(false, true)) {
                show(first);
                host.now += 2_000;
                host.told.clear();
                click(point, byFinger, 1);
                assertThat(host.told).isNotEmpty();
                show(second);
                host.told.clear();
                host.now += 150;
                click(point, byFinger, 2);
                assertThat(host.told).isEmpty();
            }
        }
        show(first);
    }

    @Test
    void aSecondTapThatASlowPhoneDeliversLateIsStillASecondTap() {
        show(TITLE);
        click(inPane(390, 300), true, 1);
        host.now += 700;
        show(PLAYING);
        host.told.clear();

        click(inPane(390, 300), true, 1);
        assertThat(host.told).isEmpty();

        host.now += 300;
        click(inPane(390, 300), true, 1);
        assertThat(host.told).singleElement().isInstanceOf(Request.PointAt.class);
    }

    @ParameterizedTest
    @CsvSource({"Hint, 500, false", "Hint, 700, false", "Restart, 500, false", "Hint, 800, true", "Undo, 500, true"})
    void aSlowSecondTapPressesNothingOnAScreenThatHasJustCome(String label, int millis, boolean counts) {
        show(PLAYING);
        Point place = host.middleOf(label);
        show(TITLE);
        click(place, true, 1);
        show(PLAYING);
        host.told.clear();

        host.now += millis;
        click(place, true, 1);

        assertThat(!host.told.isEmpty()).isEqualTo(counts);
    }

    @Test
    void waitAndUndoMayBeTappedInQuickSuccession() {
        show(PLAYING);
        for (String label : List.of("Wait", "Wait", "Undo", "Undo")) {
            host.now += 150;
            click(host.middleOf(label), true, 1);
        }

        assertThat(host.told).containsExactly(Request.Shortcut.WAIT, Request.Shortcut.WAIT, B, 0, B, 0);
    }

    @Test
    void aResultIsSharedByItsButtonOrByTheKeysAndOnlyTheHostSaysSo() {
        show(ScreenCopies.of(new Content.Calendar(0, List.of(new Win(3, 9, true)), 0, 0, 1, "the result")));

        host.click("Share the result");
        input.shortcut('C', false);

        assertThat(host.told).containsExactly("the result", "the result");
        assertThat(gui.spoken()).isEmpty();
        gui.copied();
        assertThat(gui.spoken()).containsExactly(Text.GUI_COPIED.get());
    }

    @Test
    void theArrowsReachEveryButtonOfAResult() {
        show(RESULT);
        List<String> reached = new ArrayList<>();
        for (KeyAction action :
                List.of(KeyAction.RIGHT, KeyAction.RIGHT, KeyAction.A, KeyAction.DOWN, KeyAction.RIGHT)) {
            input.keyDown(key(action));
            input.keyUp(key(action));
            show(RESULT);
            gui.controls().stream()
                    .filter(control -> control.state() == ControlState.CHOSEN)
                    .forEach(control -> reached.add(control.label()));
        }

        assertThat(reached).containsExactly("Play it again", "Share the result", "Share the result", "Home", "Next");
        assertThat(host.told)
                .containsExactly(
                        new Request.BrowseTo(1),
                        new BrowseToExtra(2, true),
                        "the result",
                        new BrowseToExtra(3, false),
                        new Request.BrowseTo(0));
    }

    @Test
    void aSwipeIsOnePressAndATapIsAClick() {
        show(PLAYING);

        fingers.down(1, inPane(320, 340));
        fingers.move(1, inPane(280, 350));
        fingers.up(1, inPane(100, 340));
        assertThat(host.told).containsExactly(LEFT, 0);

        host.told.clear();
        fingers.down(2, inPane(390, 300));
        fingers.up(2, inPane(395, 304));
        assertThat(host.told).singleElement().isInstanceOf(Request.PointAt.class);
    }

    @Test
    void aLongListScrollsByFingerWheelCursorAndFocus() {
        gui.resize(320, 520);
        Choice[] choices = {
            Choice.RESUME,
            Choice.HINT,
            Choice.RESTART,
            Choice.SKIP,
            Choice.LAB,
            Choice.MAP,
            Choice.LESSONS,
            Choice.SETTINGS,
            Choice.EDITOR,
            Choice.HOME
        };
        ScreenCopy atTop = ScreenCopies.menu(0, choices);
        Runnable drag = () -> {
            fingers.down(1, new Point(100, 500));
            fingers.up(1, new Point(100, -500));
        };
        for (Runnable scrolling : List.of(drag, () -> input.scrollBy(1_000), () -> gui.reveal(host.control("Home")))) {
            show(PLAYING);
            show(atTop);
            assertThat(gui.visiblePart(host.control("Home")).height()).isZero();
            scrolling.run();
            show(atTop);
            assertThat(gui.visiblePart(host.control("Home")))
                    .isEqualTo(host.control("Home").box());
        }
        show(ScreenCopies.menu(1, choices));

        assertThat(gui.visiblePart(host.control("Hint")))
                .isEqualTo(host.control("Hint").box());
        assertThat(host.told).isEmpty();
    }

    @Test
    void twoThumbsHoldTwoButtonsOnAPhone() {
        gui.resize(360, 596);
        gui.setView(View.HANDHELD, View.AUTO);

        fingers.down(1, host.middleOf("Handheld menu"));
        fingers.down(2, host.middleOf("Handheld left"));
        fingers.up(2, host.middleOf("Handheld left"));
        fingers.cancel(1);

        int menu = Button.MENU.bit();
        assertThat(host.told).containsExactly(menu, menu | LEFT, menu, 0);
    }

    @Test
    void aPinchDoesNothingToTheGame() {
        show(ScreenCopies.menu(0, Choice.RESUME));
        fingers.down(1, inPane(320, 340));
        fingers.down(2, inPane(340, 340));
        fingers.up(2, inPane(500, 340));
        fingers.up(1, inPane(320, 340));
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
        gui.paint(TextPlaces.inRealFont(1));
    }

    private void click(Point point, boolean byFinger, int count) {
        if (byFinger) {
            fingers.down(1, point);
            fingers.up(1, point);
        } else {
            input.press(point, false, count);
            input.release(point);
        }
    }

    private Point inPane(double x, double y) {
        return new Point(gui.pane().left() + x, gui.pane().top() + y);
    }

    private static Keystroke key(KeyAction action) {
        return new Keystroke(action, Keystroke.NO_DIGIT, false);
    }
}
