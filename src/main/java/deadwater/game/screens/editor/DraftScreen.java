package deadwater.game.screens.editor;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.editor.Editor;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Task;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.rules.Move;
import java.util.Arrays;
import java.util.List;

/** The draft under a cursor: A places the piece in hand, B undoes, and the menu button has the tools. */
final class DraftScreen extends EditorScreen {
    private static final List<List<Prompt>> BY_PIECE =
            Arrays.stream(Piece.values()).map(DraftScreen::promptsWith).toList();
    private static final List<Prompt> CARRYING = List.of(
            new Prompt(Input.PAD, Text.EDITOR_PROMPT_CARRY),
            new Prompt(Input.A, Text.EDITOR_PROMPT_PUT_DOWN),
            new Prompt(Input.B, Text.EDITOR_PROMPT_PUT_BACK));
    private static final List<Prompt> LAYING = List.of(
            new Prompt(Input.PAD, Text.EDITOR_PROMPT_LAY_ROUTE),
            new Prompt(Input.A, Text.EDITOR_PROMPT_DONE),
            new Prompt(Input.B, Text.EDITOR_PROMPT_TAKE_BACK));

    private final Editor editor;
    private final SignTimer signTimer;
    // The mouse begins gestures too, and releasing a button must not end those.
    private boolean placing;

    DraftScreen(EditorScreens screens) {
        super(screens);
        editor = screens.editor();
        signTimer = new SignTimer(editor);
    }

    private static List<Prompt> promptsWith(Piece piece) {
        return List.of(
                new Prompt(Input.PAD, Text.PROMPT_MOVE),
                new Prompt(Input.A, piece.prompt()),
                new Prompt(Input.B, Text.PROMPT_UNDO),
                new Prompt(Input.MENU, Text.EDITOR_PROMPT_TOOLS),
                new Prompt(Input.HOLD_MENU, Text.PROMPT_PLAY));
    }

    @Override
    public void enter(long now) {
        endPlacing();
        signTimer.restart(now);
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justHeld(Button.MENU)) {
            return screens.tryOut();
        }
        if (presses.justTapped(Button.MENU)) {
            editor.release();
            return new ToolMenus(screens).tools();
        }
        if (presses.justPressed(Button.A)) {
            pressOrPutDown();
        } else if (!presses.isDown(Button.A)) {
            endPlacing();
        }
        if (presses.pressedOrRepeated(Button.B)) {
            play(editor.canUndo() ? Sound.UNDO : Sound.BUMP);
            editor.undo();
        }
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            play(editor.step(move) ? Sound.STEP : Sound.BUMP);
        }
        signTimer.update(
                presses.anyPressed() || move != null, now, screens.settings().tempo());
        return Go.NOWHERE;
    }

    // A route or a carried actor stays in hand until A is pressed again, so that nobody has to hold two buttons.
    private void pressOrPutDown() {
        if (editor.task() == Task.NONE) {
            editor.press();
            placing = editor.task() == Task.PLACING;
            play(editor.task() == Task.NONE ? Sound.BUMP : Sound.SELECT);
        } else {
            editor.release();
            play(Sound.SELECT);
        }
    }

    private void endPlacing() {
        if (placing) {
            placing = false;
            editor.release();
        }
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        DraftPainter painter = screens.painter();
        Sign sign = signTimer.sign();
        int focus = sign != null && sign.pointsAtCell() ? sign.cell() : editor.cursor();
        painter.board(canvas, editor.level(), focus, now);
        painter.cursor(canvas, editor.task() != Task.NONE, beat);
        if (sign != null && (painter.hasRoomBeside(canvas) || !signTimer.isOnlyPointing())) {
            painter.sign(canvas, sign, signTimer.beat());
        } else if (painter.hasRoomBeside(canvas)) {
            painter.sign(canvas, signTimer.verdict(), beat);
        }
    }

    @Override
    public String caption() {
        EditorMessage notice = editor.notice();
        return notice == null ? editor.assessment().sentence() : notice.sentence();
    }

    @Override
    public List<Prompt> prompts() {
        return switch (editor.task()) {
            case CARRYING -> CARRYING;
            case LAYING_ROUTE -> LAYING;
            case NONE, PLACING -> BY_PIECE.get(editor.inHand().ordinal());
        };
    }
}
