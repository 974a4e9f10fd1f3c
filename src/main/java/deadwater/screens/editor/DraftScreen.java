package deadwater.screens.editor;

import deadwater.core.Move;
import deadwater.device.Button;
import deadwater.device.Canvas;
import deadwater.device.Sound;
import deadwater.editor.Editor;
import deadwater.editor.Notice;
import deadwater.editor.Piece;
import deadwater.editor.Task;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Presses;
import deadwater.view.AnimatedBoard;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The draft under a cursor: A places the piece in hand, B undoes, and the menu button has the tools. */
final class DraftScreen extends EditorScreen {
    private static final List<List<Prompt>> BY_PIECE =
            Arrays.stream(Piece.values()).map(DraftScreen::promptsWith).toList();
    private static final List<Prompt> CARRYING = List.of(
            new Prompt(Control.PAD, "carry"), new Prompt(Control.A, "put down"), new Prompt(Control.B, "put back"));
    private static final List<Prompt> LAYING = List.of(
            new Prompt(Control.PAD, "lay the route"),
            new Prompt(Control.A, "done"),
            new Prompt(Control.B, "take back"));

    private final Editor editor;
    private final Announcer announcer;
    // The mouse begins gestures too, and those are not for a button to end.
    private boolean placing;

    DraftScreen(EditorScreens screens) {
        super(screens);
        editor = screens.editor();
        announcer = new Announcer(editor);
    }

    private static List<Prompt> promptsWith(Piece piece) {
        String name = piece.label().toLowerCase(Locale.ROOT);
        return List.of(
                new Prompt(Control.PAD, "move"),
                new Prompt(Control.A, piece == Piece.PLAYER ? "start here" : name),
                new Prompt(Control.B, "undo"),
                new Prompt(Control.MENU, "tools"),
                new Prompt(Control.HOLD_MENU, "play"));
    }

    @Override
    public void enter(long now) {
        endPlacing();
        announcer.startOver(now);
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
        announcer.update(
                presses.anyPressed() || move != null, now, screens.adjustments().tempo());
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
        Sign sign = announcer.sign();
        int focus = sign != null && sign.pointsAtCell() ? sign.cell() : editor.cursor();
        painter.board(canvas, editor.level(), focus, now);
        painter.cursor(canvas, editor.task() != Task.NONE, beat);
        if (sign != null && (painter.hasRoomBeside(canvas) || !announcer.isOnlyPointing())) {
            painter.sign(canvas, sign, announcer.beat());
        } else if (painter.hasRoomBeside(canvas)) {
            painter.sign(canvas, announcer.verdict(), beat);
        }
    }

    @Override
    public AnimatedBoard animation() {
        return screens.painter().animation(editor.level());
    }

    @Override
    public String caption() {
        Notice notice = editor.notice();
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
