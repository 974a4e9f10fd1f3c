package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.HeadlessGui;
import deadwater.gui.View;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.pane.Control;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the game through the large view's own buttons. */
class LargeViewTest {
    private static final List<String> FIVE = List.of("Undo", "Wait", "Hint", "Restart", "Menu");

    private final HeadlessGui host = new HeadlessGui();
    private final Gui gui = host.gui;
    private final Player player = Player.inLevel(Player.FIRST_BITE);

    @ParameterizedTest
    @CsvSource({"320, 520, AUTO", "568, 272, AUTO", "390, 796, BOTH", "1280, 752, AUTO", "1280, 752, BOARD"})
    void aLevelHasItsFiveButtonsInEveryViewOfTheBoard(int width, int height, View view) {
        gui.resize(width, height);
        gui.setView(view, View.AUTO);

        assertThat(labels()).containsSequence(FIVE);
    }

    @Test
    void theButtonsAloneReachPeekingPlanningAndTheLab() {
        gui.resize(320, 520);
        assertThat(click("Wait").turns()).isOne();
        assertThat(click("Undo").turns()).isZero();
        assertThat(click("Peek").ways()).isNotEmpty();
        assertThat(click("Peek").ways()).isEmpty();

        player.fromPauseMenu(Choice.PLAN_MODE);
        assertThat(click("Plan a wait").trail()).hasSize(1);
        assertThat(click("Run").turns()).isOne();

        player.fromPauseMenu(Choice.LAB);
        assertThat(labels()).containsSequence("Start", "Back", "Next", "Keep on", "Close");
        click("Close");
        assertThat(screen().isInPlay()).isTrue();
    }

    @Test
    void aCatchNamesTheControlThatWasLastUsed() {
        player.play("LL").pass(2_000);
        gui.suitFingers(true);
        assertThat(spoken()).containsExactly("Tap Undo to go back.");

        host.input.keyDown(Keystroke.of(KeyAction.UP));
        assertThat(spoken()).containsExactly("Press Backspace to undo.");

        host.click("Wait");
        assertThat(spoken()).containsExactly("Click Undo to go back.");

        gui.usePad();
        assertThat(spoken()).containsExactly("Press B to undo.");
    }

    @Test
    void everyLessonCanBeSkippedByAButton() {
        player.fromPauseMenu(Choice.LESSONS);
        for (int lesson = 0; lesson < player.menu().items().size(); lesson++) {
            player.request(new Request.ChooseItem(lesson));
            assertThat(spoken()).hasSize(1);
            host.told.clear();
            host.click("Skip");
            player.request((Request) host.told.get(0));
            assertThat(screen().content()).isInstanceOf(MenuModel.class);
        }
    }

    @Test
    void theHandheldIsOneTapAwayAndTheChoiceIsRemembered() {
        gui.resize(390, 796);
        assertThat(labels()).doesNotContain("Handheld A");

        host.click("Show the handheld");
        assertThat(labels()).contains("Handheld A");
        host.click("Hide the handheld");

        assertThat(labels()).doesNotContain("Handheld A");
        assertThat(host.told).containsExactly(View.HANDHELD, View.BOARD);
    }

    @Test
    void theConfigComesBeforeTheRememberedView() {
        gui.setView(View.AUTO, View.BOARD);
        assertThat(gui.showsLeds()).isFalse();
        gui.setView(View.BOTH, View.BOARD);
        assertThat(gui.showsLeds()).isTrue();
    }

    @Test
    void aVisitorsViewIsNotStoredAndIsGoneForTheNext() {
        host.kiosk = true;
        gui.setView(View.AUTO, View.HANDHELD);
        assertThat(labels()).contains("Undo", "Handheld A");
        host.click("Hide the handheld");
        assertThat(gui.showsLeds()).isFalse();

        gui.startVisit();

        assertThat(gui.showsLeds()).isTrue();
        assertThat(host.told).isEmpty();
    }

    @Test
    void aKioskOfTheBoardAloneHasNoHandheldAndNamesNoKey() {
        host.kiosk = true;
        gui.setView(View.BOARD, View.AUTO);
        host.input.tap(KeyAction.PANES);
        host.input.keyDown(Keystroke.of(KeyAction.UP));
        gui.startVisit();
        player.play("LL").pass(2_000);

        assertThat(host.show(screen()))
                .containsAll(FIVE)
                .noneMatch(text -> text.matches("(?i).*(handheld|backspace|space|esc|arrows|F\\d).*"));
    }

    @ParameterizedTest
    @CsvSource({"1", "2"})
    void idleMotionRepaintsOnlyTheBoardAndRestsWithinFiveSeconds(int slowness) {
        labels();
        host.repainted.clear();
        double buttons = host.control("Undo").box().top();
        for (host.now = 0; host.now < 5_000; host.now += 80) {
            gui.show(screen(), host.now / slowness);
        }
        assertThat(host.repainted).isNotEmpty().allMatch(area -> area.bottom() < buttons);
        assertThat(gui.isMoving()).isFalse();

        host.repainted.clear();
        gui.show(screen(), 9_000);
        assertThat(host.repainted).isEmpty();
        host.input.keyDown(Keystroke.of(KeyAction.UP));
        assertThat(gui.isMoving()).isTrue();
    }

    private ScreenCopy screen() {
        return ScreenCopy.of(player.screen(), player.animation());
    }

    private List<String> labels() {
        host.show(screen());
        return gui.controls().stream().map(Control::label).toList();
    }

    private List<String> spoken() {
        host.show(screen());
        return gui.spoken();
    }

    /** Clicks a control, gives the game what came of it, and returns the board a second later. */
    private BoardCopy click(String label) {
        host.show(screen());
        host.told.clear();
        host.click(label);
        for (Object told : host.told) {
            if (told instanceof Request request) {
                player.request(request);
            } else if (told instanceof Integer held) {
                Arrays.stream(Button.values())
                        .filter(button -> button.isIn(held))
                        .forEach(player::tap);
            }
        }
        player.pass(1_000);
        return Objects.requireNonNull(screen().board());
    }
}
