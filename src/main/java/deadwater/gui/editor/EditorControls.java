package deadwater.gui.editor;

import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Colour.QUIET_TEXT;
import static deadwater.gui.draw.Colour.TEXT;

import deadwater.game.editor.Draft;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Rule;
import deadwater.game.model.Request;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Targets;
import deadwater.gui.pane.Targets.Click;
import deadwater.rules.Grid;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws, once, everything in the editor's pane that can be clicked, and notes what a click on each does. */
final class EditorControls {
    static final double LETTERS = 15;
    static final double CORNER = 9;

    private enum Look {
        PLAIN,
        CHOSEN,
        /** The one that a newcomer should find first. */
        INVITING,
        DISABLED,
        FIELD
    }

    private static final Colour PLAY = new Colour(0x7fe09a);
    static final double PADDING = 10;

    private static final int SIZE_PARTS = EditorLayout.SIZE_PARTS;
    private static final double PIECE_ART = 38;

    private final Pen pen;
    private final Targets targets;
    private final EditorLayout layout;
    private final EditorState editor;
    private final Consumer<Request> game;
    private @Nullable String hint;

    EditorControls(PanePainter sheet, EditorLayout layout, EditorState editor, Consumer<Request> game) {
        pen = sheet.pen();
        targets = sheet.targets();
        this.layout = layout;
        this.editor = editor;
        this.game = game;
    }

    /** A sentence about the control that the pointer is over, if one of those drawn is under it. */
    @Nullable
    String hint() {
        return hint;
    }

    void drawCommand(Command command, String shortcutKey, Runnable action) {
        boolean useless =
                (command == Command.UNDO && !editor.canUndo()) || (command == Command.REDO && !editor.canRedo());
        boolean due = command == Command.SAVE && editor.hasUnsavedWork();
        button(
                layout.commands().cell(command.ordinal()),
                useless ? Look.DISABLED : due ? Look.CHOSEN : Look.PLAIN,
                command.label(),
                command.hint(shortcutKey),
                action);
    }

    /** The frame and the title. The words are the host's to draw. */
    void drawField(LevelLabel label, boolean active, Runnable action) {
        Box area = layout.fields().cell(label.ordinal());
        frame(area, active ? Look.CHOSEN : Look.FIELD, "Click, and type.", action);
        if (layout.hasRoomForTitles()) {
            pen.text(label.title() + ":", LETTERS, QUIET_TEXT)
                    .within(layout.entry(label).left() - area.left() - 1.5 * PADDING)
                    .from(area.left() + PADDING, baseline(area));
        } else if (!active && label.of(editor.draft()).isEmpty()) {
            pen.text(label.title(), LETTERS, QUIET_TEXT).from(area.left() + PADDING, baseline(area));
        }
    }

    /** The pieces, the rules, the size and Play. */
    void drawTools() {
        Draft draft = editor.draft();
        for (Piece piece : Piece.values()) {
            piece(piece, draft);
        }
        for (Rule rule : Rule.values()) {
            rule(rule, rule.isOn(draft.rules()));
        }
        size(true, draft.columns());
        size(false, draft.rows());
        play();
    }

    private void piece(Piece piece, Draft draft) {
        Box area = layout.pieces().cell(piece.ordinal());
        String meaning = piece.meaning() + " (" + (piece.ordinal() + 1) + ")";
        frame(area, editor.inHand() == piece ? Look.CHOSEN : Look.PLAIN, meaning, () -> ask(Edit.choose(piece)));
        boolean hasLabel = area.width() > 2.5 * PIECE_ART;
        double size = Math.min(PIECE_ART, 0.9 * Math.min(area.width(), area.height()));
        pen.at(
                hasLabel ? area.left() + 25 : area.centreX(),
                area.centreY(),
                size,
                at -> PieceArt.draw(at, piece, draft.rules()));
        if (hasLabel) {
            pen.text(piece.label(), LETTERS, TEXT).within(area.width() - 56).from(area.left() + 50, baseline(area));
        }
    }

    private void rule(Rule rule, boolean on) {
        button(
                layout.rules().cell(rule.ordinal()),
                on ? Look.CHOSEN : Look.PLAIN,
                rule.label() + (on ? ": on" : ": off"),
                "With this on, " + rule.meaning() + ".",
                () -> ask(Edit.switchRule(rule)));
    }

    private void size(boolean across, int cells) {
        int first = across ? 0 : SIZE_PARTS;
        String line = across ? "a column on the right." : "a row at the bottom.";
        button(
                layout.sizes().cell(first),
                cells > 1 ? Look.PLAIN : Look.DISABLED,
                "−",
                "Take away " + line,
                () -> ask(Edit.grow(across ? -1 : 0, across ? 0 : -1)));
        button(
                layout.sizes().cells(first + 1, SIZE_PARTS - 2),
                Look.FIELD,
                cells + (across ? " wide" : " tall"),
                "Up to 7 by 7 looks best on the LEDs.",
                () -> {});
        button(
                layout.sizes().cell(first + SIZE_PARTS - 1),
                cells < Grid.MAX_SIDE ? Look.PLAIN : Look.DISABLED,
                "+",
                "Add " + line,
                () -> ask(Edit.grow(across ? 1 : 0, across ? 0 : 1)));
    }

    private void play() {
        Box area = layout.play();
        frame(
                area,
                Look.INVITING,
                "Play this level. Esc comes back here. (F5)",
                () -> game.accept(Request.Shortcut.RESTART));
        Shape arrow = Shape.polygon(-0.7, -1, 1, 0, -0.7, 1);
        if (area.width() > 3 * area.height()) {
            pen.at(area.centreX() - 26, area.centreY(), 10, at -> at.fill(INK, arrow));
            pen.text("Play", 19, INK).from(area.centreX() - 8, area.centreY() + 7);
        } else {
            pen.at(area.centreX(), area.top(), area.height() / 80, at -> {
                at.at(0, 29, 15, inner -> inner.fill(INK, arrow));
                at.text("Play", 19, INK).centred(0, 67);
            });
        }
    }

    private void button(Box area, Look look, String label, String meaning, Runnable action) {
        frame(area, look, meaning, action);
        pen.text(label, LETTERS, look == Look.DISABLED ? QUIET_TEXT.darker() : TEXT)
                .within(area.width() - PADDING)
                .centred(area.centreX(), baseline(area));
    }

    // One that looks disabled still acts, since the picture may be an edit behind a quick hand.
    private void frame(Box area, Look look, String meaning, Runnable action) {
        boolean pointedAt = targets.add(area.grown(2), new Click.Run(action));
        Shape shape = area.rounded(CORNER);
        pen.fill(
                switch (look) {
                    case PLAIN -> Colour.FOAM.faded(pointedAt ? 0.32 : 0.18);
                    case CHOSEN -> Colour.GOLD.faded(0.26);
                    case INVITING -> PLAY;
                    case DISABLED -> Colour.FOAM.faded(0.06);
                    case FIELD -> INK.faded(0.55);
                },
                shape);
        if (look == Look.CHOSEN) {
            pen.stroke(Colour.GOLD, 2.5, shape);
        } else if (pointedAt && look == Look.INVITING) {
            pen.stroke(TEXT, 2.5, shape);
        }
        if (pointedAt) {
            hint = meaning;
        }
    }

    private void ask(Edit edit) {
        game.accept(new Request.ApplyEdit(edit));
    }

    private static double baseline(Box area) {
        return area.centreY() + 0.36 * LETTERS;
    }
}
