package deadwater.gui.editor;

import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Colour.QUIET_TEXT;
import static deadwater.gui.draw.Colour.TEXT;
import static deadwater.gui.editor.EditorLayout.SIZE_PARTS;

import deadwater.base.text.Text;
import deadwater.game.editor.Draft;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Rule;
import deadwater.game.model.Request;
import deadwater.gui.art.PieceArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Targets;
import deadwater.gui.pane.Targets.Click;
import deadwater.rules.Grid;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws the editor's controls for one picture, and records what a click on each does. */
final class EditorControls {
    static final double LETTERS = 15;
    static final double CORNER = 9;
    static final double PADDING = 10;

    private enum Look {
        PLAIN,
        /** A button that should be pressed soon, or the field that is being typed in. */
        HIGHLIGHTED,
        ON,
        /** The one that a newcomer should find first. */
        PRIMARY,
        DISABLED,
        FIELD
    }

    private static final Colour PLAY = new Colour(0x7fe09a);

    private static final double PIECE_ART = 38;

    private final Pen pen;
    private final Targets targets;
    private final EditorLayout layout;
    private final EditorState editor;
    private final Consumer<Request> game;
    private @Nullable String hint;

    EditorControls(PanePainter pane, EditorLayout layout, EditorState editor, Consumer<Request> game) {
        pen = pane.pen();
        targets = pane.targets();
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
        Box area = layout.commands().cell(command.ordinal());
        Look look = useless ? Look.DISABLED : due ? Look.HIGHLIGHTED : Look.PLAIN;
        frame(ControlRole.BUTTON, command.label(), area, look, command.hint(shortcutKey), action);
        write(area, look, command.label());
    }

    /** The frame and the title. The words are the host's to draw. */
    void drawField(LevelLabel label, boolean active, Runnable action) {
        Box area = layout.fields().cell(label.ordinal());
        Look look = active ? Look.HIGHLIGHTED : Look.FIELD;
        frame(ControlRole.FIELD, label.title(), area, look, Text.GUI_EDITOR_FIELD_HELP.get(), action);
        if (layout.hasRoomForTitles()) {
            pen.text(Text.GUI_EDITOR_FIELD.with(label.title()), LETTERS, QUIET_TEXT)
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
        sizeButton(0, Text.GUI_EDITOR_NARROWER, draft.columns() > 1, -1, 0);
        sizeLabel(1, Text.GUI_EDITOR_WIDTH.with(draft.columns()));
        sizeButton(SIZE_PARTS - 1, Text.GUI_EDITOR_WIDER, draft.columns() < Grid.MAX_SIDE, 1, 0);
        sizeButton(SIZE_PARTS, Text.GUI_EDITOR_SHORTER, draft.rows() > 1, 0, -1);
        sizeLabel(SIZE_PARTS + 1, Text.GUI_EDITOR_HEIGHT.with(draft.rows()));
        sizeButton(2 * SIZE_PARTS - 1, Text.GUI_EDITOR_TALLER, draft.rows() < Grid.MAX_SIDE, 0, 1);
        play();
    }

    private void piece(Piece piece, Draft draft) {
        Box area = layout.pieces().cell(piece.ordinal());
        String help = Text.GUI_EDITOR_PIECE_HELP.with(piece.meaning(), piece.ordinal() + 1);
        Look look = editor.inHand() == piece ? Look.ON : Look.PLAIN;
        frame(ControlRole.RADIO, piece.label(), area, look, help, () -> ask(Edit.choose(piece)));
        boolean hasLabel = area.width() > 2.5 * PIECE_ART;
        double size = Math.min(PIECE_ART, 0.9 * Math.min(area.width(), area.height()));
        double x = hasLabel ? area.left() + 25 : area.centreX();
        pen.at(x, area.centreY(), size, at -> PieceArt.draw(at, piece, draft.rules(), 0));
        if (hasLabel) {
            pen.text(piece.label(), LETTERS, TEXT).within(area.width() - 56).from(area.left() + 50, baseline(area));
        }
    }

    private void rule(Rule rule, boolean on) {
        Box area = layout.rules().cell(rule.ordinal());
        Look look = on ? Look.ON : Look.PLAIN;
        String help = Text.GUI_EDITOR_RULE_HELP.with(rule.meaning());
        frame(ControlRole.SWITCH, rule.label(), area, look, help, () -> ask(Edit.switchRule(rule)));
        write(area, look, (on ? Text.GUI_EDITOR_RULE_ON : Text.GUI_EDITOR_RULE_OFF).with(rule.label()));
    }

    private void sizeButton(int cell, Text label, boolean enabled, int columns, int rows) {
        Box area = layout.sizes().cell(cell);
        Look look = enabled ? Look.PLAIN : Look.DISABLED;
        frame(ControlRole.BUTTON, label.get(), area, look, label.get(), () -> ask(Edit.grow(columns, rows)));
        write(area, look, columns + rows > 0 ? "+" : "−");
    }

    private void sizeLabel(int firstCell, String size) {
        Box area = layout.sizes().cells(firstCell, SIZE_PARTS - 2);
        frame(ControlRole.BUTTON, size, area, Look.FIELD, Text.GUI_EDITOR_SIZE_HELP.get(), () -> {});
        write(area, Look.FIELD, size);
    }

    private void play() {
        Box area = layout.play();
        String label = Text.GUI_EDITOR_PLAY.get();
        String help = Text.GUI_EDITOR_PLAY_HELP.get();
        frame(ControlRole.BUTTON, label, area, Look.PRIMARY, help, () -> game.accept(Request.Shortcut.RESTART));
        Shape arrow = Shape.polygon(-0.7, -1, 1, 0, -0.7, 1);
        if (area.width() > 3 * area.height()) {
            pen.at(area.centreX() - 26, area.centreY(), 10, at -> at.fill(INK, arrow));
            pen.text(label, 19, INK).from(area.centreX() - 8, area.centreY() + 7);
        } else {
            pen.at(area.centreX(), area.top(), area.height() / 80, at -> {
                at.at(0, 29, 15, inner -> inner.fill(INK, arrow));
                at.text(label, 19, INK).centred(0, 67);
            });
        }
    }

    private void write(Box area, Look look, String face) {
        pen.text(face, LETTERS, look == Look.DISABLED ? QUIET_TEXT.darker() : TEXT)
                .within(area.width() - PADDING)
                .centred(area.centreX(), baseline(area));
    }

    // A disabled control still acts, since the picture may be one edit behind a quick user.
    private void frame(ControlRole role, String label, Box area, Look look, String help, Runnable action) {
        ControlState state =
                look == Look.ON ? ControlState.ON : look == Look.DISABLED ? ControlState.DISABLED : ControlState.NORMAL;
        Click click = new Click.Run(() -> {
            ask(Edit.tell(null));
            action.run();
        });
        boolean pointedAt = targets.add(new Control(role, label, state, area.grown(2), click));
        Shape shape = area.rounded(CORNER);
        pen.fill(
                switch (look) {
                    case PLAIN -> Colour.FOAM.faded(pointedAt ? 0.32 : 0.18);
                    case HIGHLIGHTED, ON -> Colour.GOLD.faded(0.26);
                    case PRIMARY -> PLAY;
                    case DISABLED -> Colour.FOAM.faded(0.06);
                    case FIELD -> INK.faded(0.55);
                },
                shape);
        if (look == Look.HIGHLIGHTED || look == Look.ON) {
            pen.stroke(Colour.GOLD, 2.5, shape);
        } else if (pointedAt && look == Look.PRIMARY) {
            pen.stroke(TEXT, 2.5, shape);
        }
        if (pointedAt) {
            hint = help;
        }
    }

    private void ask(Edit edit) {
        game.accept(new Request.ApplyEdit(edit));
    }

    private static double baseline(Box area) {
        return area.centreY() + 0.36 * LETTERS;
    }
}
