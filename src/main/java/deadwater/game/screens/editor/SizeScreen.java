package deadwater.game.screens.editor;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.rules.Level;
import deadwater.rules.Move;
import java.util.List;

/** The pad moves the board's bottom right corner. */
final class SizeScreen extends EditorScreen {
    private static final List<Prompt> PROMPTS = List.of(
            new Prompt(Input.PAD, Text.EDITOR_PROMPT_MOVE_CORNER), new Prompt(Input.A, Text.EDITOR_PROMPT_DONE));

    private int columns;
    private int rows;
    private Sign sign = Sign.of("");
    private String caption = "";

    SizeScreen(EditorScreens screens) {
        super(screens);
    }

    @Override
    public void enter(long now) {
        measure();
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            play(screens.editor().grow(move.columnStep(), move.rowStep()) ? Sound.STEP : Sound.BUMP);
        }
        measure();
        return presses.justPressed(Button.A) || presses.wantsBack() ? screens.board() : Go.NOWHERE;
    }

    private void measure() {
        Level level = screens.editor().level();
        if (level.grid().columns() != columns || level.grid().rows() != rows) {
            columns = level.grid().columns();
            rows = level.grid().rows();
            sign = Sign.of(Text.EDITOR_SIZE_LED.with(columns, rows));
            caption = Text.EDITOR_SIZE.with(columns, rows);
        }
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Level level = screens.editor().level();
        screens.painter().board(canvas, level, level.grid().cells() - 1, now);
        screens.painter().cursor(canvas, true, beat);
        screens.painter().sign(canvas, sign, beat);
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
