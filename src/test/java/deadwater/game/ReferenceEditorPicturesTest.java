package deadwater.game;

import static deadwater.game.EditorByButtonsTest.take;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceEditorPicturesTest {
    @TempDir
    Path folder;

    private ReferencePictures pictures;

    @ParameterizedTest
    @CsvSource({"8,8,true", "16,16,true", "128,64,false"})
    void theEditorLooksAsItDid(int width, int height, boolean dimWalls) throws IOException {
        pictures = new ReferencePictures("editor-" + width + "x" + height + (dimWalls ? "-dim" : ""));
        Player maker = EditorByButtonsTest.inEditor(folder, width, height);
        maker.device.dimWalls = dimWalls;
        shoot("a new level", maker.pass(20));
        shoot("walls, and the cursor between blinks", maker.play("UWUWRW").pass(400));
        take(maker, "SHARK").play("DDDDWLLD");
        shoot("laying a route", maker);
        shoot("par", maker.play("W").pass(800));
        shoot("an idle shark", maker.pass(2_000));
        shoot("the idle shark pointed at", maker.pass(2_200));
        shoot("a flaw", take(maker, "GATE").play("RRRW").pass(800));
        shoot("no way", take(maker.tap(Button.B), "WALL").play("UUUWRUWDDW").pass(800));
        shoot("saved", maker.fromPauseMenu(Choice.SAVE_LEVEL));
        shoot("size", maker.fromPauseMenu(Choice.RESIZE).play("LU"));
        shoot("name", maker.play("W").fromPauseMenu(Choice.NAME).play("UWUU"));
        maker.tap(Button.MENU).fromPauseMenu(Choice.RULES);
        shoot("a rule, off", maker);
        shoot("a rule, on", maker.play("W"));
        maker.tap(Button.B).tap(Button.MENU);
        for (MenuItem item : maker.menu().items()) {
            shoot("tools: " + item.label(), maker);
            maker.play("R");
        }
        shoot("the list", maker.choose(Choice.LIST));
        shoot("the list, showing the board", maker.pass(9_000));
        pictures.compare();
    }

    private void shoot(String name, Player maker) {
        pictures.add(name, maker.device.shown.toString());
    }
}
