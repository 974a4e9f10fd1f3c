package deadwater.game;

import static deadwater.game.Player.take;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.play.PlayScreen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In these scripts U, R, D and L are the pad, and W is the A button. */
class EditorByButtonsTest {

    @TempDir
    Path folder;

    @Test
    void aLevelIsMadeNamedTriedSavedAndWonInOwn() {
        Player maker = inEditor(16, 16);
        maker.fromPauseMenu(Choice.RESIZE).play("LLUUUW");
        // The diver and the exit are picked up and put down.
        maker.play("DLLLLWUUUW").play("DDDRRRRWUUUW");
        maker.play("LW").play("DDW").play("LLLW").play("D");
        maker.hold(Button.A).play("RR").release(Button.A);
        take(maker, "GATE").play("UUW");
        assertThat(maker.caption()).isEqualTo("The gate needs a plate to open it.");
        take(maker, "PLATE").play("ULW");
        assertThat(maker.caption()).startsWith("It cannot be won");
        take(maker, "ZOMBIE").play("DDRRRW");
        assertThat(maker.caption()).isEqualTo("It can be won. Par is 9.");
        maker.fromPauseMenu(Choice.NAME).play("UUUUWUWUUWUUUWW");
        assertThat(maker.caption()).isEqualTo("It can be won. Par is 9.");
        maker.fromPauseMenu(Choice.AUTHOR)
                .play("UUUUUWD")
                .tap(Button.B)
                .play("UUUU")
                .tap(Button.MENU);

        assertThat(maker.holdFor(Button.MENU, 500).screen()).isInstanceOf(PlayScreen.class);
        assertThat(maker.play("R").tap(Button.MENU).screen().content()).isInstanceOf(Content.Editing.class);

        maker.fromPauseMenu(Choice.SAVE_LEVEL);
        assertThat(folder.resolve("DABC.level")).hasContent("name: DABC\nauthor: ED\n\nP*.#E\n..=..\n#..#Z\n###..\n");
        maker.fromPauseMenu(Choice.HOME).choose(Choice.MAP).choose("own").tap(Button.A);
        assertThat(maker.pass(30_000).win().caption()).startsWith("Won in 9, par 9: 3 of 3 stars, and a pearl");
    }

    @Test
    void aRouteIsLaidLikeAPlanAndTheRulesAreSwitched() {
        Player maker = take(inEditor(16, 16), "SHARK");
        maker.play("UWUURRD").tap(Button.B).play("W");
        maker.fromPauseMenu(Choice.RULES).choose("HUNGRY").choose("SLIDE").tap(Button.B);
        assertThat(text(maker)).startsWith("move: slide\nhungry: yes\nshark: 3,2 3,0 5,0\n");
        assertThat(maker.caption()).endsWith("Par is 1. The shark makes no difference.");
        assertThat(text(maker.tap(Button.B).tap(Button.B).tap(Button.B))).startsWith(".......\n");
    }

    @Test
    void winningATrialLeadsBackAndLeavesNoTraceInTheSave() {
        Player maker = inEditor(16, 16).fromPauseMenu(Choice.TRY_OUT).win().tap(Button.A);
        assertThat(maker.screen().content()).isInstanceOf(Content.Editing.class);
        assertThat(new Disk(folder).saved().levelsWon()).isZero();
    }

    @Test
    void aFlawedLevelIsNotPlayed() {
        Player maker = take(inEditor(16, 16), "PLATE").play("W").holdFor(Button.MENU, 500);
        assertThat(maker.caption()).isEqualTo("It cannot be played yet. The plate needs a gate to open.");
    }

    @Test
    void anyLevelOpensAsACopyAndUnfinishedWorkOutlivesTheGame() {
        Player maker = Player.inFirstLevel(folder, false, 16, 16);
        String name = maker.animation().level().name();
        String original = text(maker.fromPauseMenu(Choice.EDIT_COPY));
        String changed = text(maker.play("W"));
        assertThat(original).startsWith("name: " + name).isNotEqualTo(changed);
        assertThat(text(inEditor(16, 16))).isEqualTo(changed);
    }

    @Test
    void aKioskHasNoEditor() {
        Player visitor = Player.inFirstLevel(folder, true, 16, 16).tap(Button.MENU);
        assertThat(visitor.menu().items()).extracting(MenuItem::choice).doesNotContain(Choice.EDIT_COPY);
        assertThat(visitor.choose(Choice.HOME).menu().items())
                .extracting(MenuItem::choice)
                .doesNotContain(Choice.EDITOR);
    }

    @Test
    void theButtonsAloneRedoDeleteAndBringBackALevel() {
        Player maker = inEditor(16, 16).play("W").tap(Button.B).fromPauseMenu(Choice.REDO);
        String made = text(maker);
        assertThat(made).contains("P..#..E");
        maker.fromPauseMenu(Choice.SAVE_LEVEL).fromPauseMenu(Choice.LIST);
        assertThat(maker.caption()).isEqualTo("Level 1, 7 by 7: saved as Level 1.level.");
        maker.tap(Button.A).choose(Choice.DELETE);
        assertThat(folder.resolve("Level 1.level")).doesNotExist();
        assertThat(text(maker.choose(Choice.BIN).tap(Button.A))).isEqualTo(made);
        maker.fromPauseMenu(Choice.NEW_LEVEL)
                .fromPauseMenu(Choice.LIST)
                .tap(Button.A)
                .choose(Choice.CHANGE);
        maker.play("UW").fromPauseMenu(Choice.SAVE_LEVEL);
        assertThat(folder.resolve("Level 1.level")).content().contains("...#...\nP..#..E");
        assertThat(folder.resolve("Level 2.level")).doesNotExist();
    }

    @Test
    void theBinIsEmptiedOnlyAfterAQuestionThatADoublePressDoesNotPass() {
        Player maker = inEditor(16, 16).play("W").fromPauseMenu(Choice.LIST);
        maker.tap(Button.A).choose(Choice.DELETE).choose(Choice.BIN);
        maker.choose(Choice.EMPTY_BIN).tap(Button.A);
        assertThat(folder.resolve(".bin")).isNotEmptyDirectory();
        maker.choose(Choice.EMPTY_BIN).choose(Choice.YES);
        assertThat(folder.resolve(".bin")).isEmptyDirectory();
    }

    @Test
    void switchingOffWarnsOfWorkThatTheDiskRefusesAndLeavesItInTheLog() {
        Disk disk = new Disk();
        Player maker = Player.atTitle(disk)
                .tap(Button.A)
                .tap(Button.A)
                .fromPauseMenu(Choice.HOME)
                .choose(Choice.EDITOR);
        disk.full = true;
        maker.play("W").fromPauseMenu(Choice.HOME).choose(Choice.POWER_OFF);
        assertThat(maker.caption()).endsWith("switching off will lose it.");
        maker.tap(Button.A).choose(Choice.YES).runToTheEnd();
        assertThat(disk.log).contains("P..#..E");
    }

    @Test
    void movingTheCursorAndThinkingAllocateNothing() {
        Player maker = take(inEditor(32, 16), "ZOMBIE").play("UUUW").pass(10_000);
        assertThat(Allocation.bytes(() -> maker.tap(Button.DOWN).tap(Button.UP).pass(2_000)))
                .isZero();
    }

    private Player inEditor(int width, int height) {
        return Player.inEditor(folder, width, height);
    }

    private static String text(Player maker) {
        return ((Content.Editing) maker.screen().content()).editor().draft().text();
    }
}
