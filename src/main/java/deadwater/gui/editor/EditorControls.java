package deadwater.gui.editor;

import deadwater.base.text.Text;
import deadwater.game.editor.Draft;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Rule;
import deadwater.game.model.Request;
import deadwater.gui.art.PieceArt;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.pane.Column;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.pane.Targets.Click;
import deadwater.rules.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the editor's controls for one picture, and records what a click on each does. */
final class EditorControls {
    private static final double PIECE = 36;
    private static final double SIDE = PanePainter.LEAST_CONTROL;
    private static final double WIDEST = 620;
    private static final List<Command> FILE_COMMANDS =
            List.of(Command.NEW, Command.LIST, Command.OPEN, Command.SAVE_AS, Command.COPY, Command.PASTE);

    private final PanePainter pane;
    private final EditorLayout layout;
    private final EditorState editor;
    private final Consumer<Request> game;
    private final String shortcutKey;
    private final Map<String, String> hints = new HashMap<>();

    /** @param shortcutKey the key that goes with a command's letter, or empty where there are no keys */
    EditorControls(
            PanePainter pane, EditorLayout layout, EditorState editor, Consumer<Request> game, String shortcutKey) {
        this.pane = pane;
        this.layout = layout;
        this.editor = editor;
        this.game = game;
        this.shortcutKey = shortcutKey;
    }

    /** A sentence about the control that the pointer is over, if one of those drawn is under it. */
    @Nullable
    String hint() {
        Control control = pane.targets().pointedAt();
        return control == null ? null : hints.get(control.label());
    }

    void drawDone(Runnable action) {
        button(Command.DONE.label(), Symbol.BACK, Command.DONE.hint(shortcutKey), action)
                .withFace("")
                .draw(pane, layout.done());
    }

    /** The frame, and the title while it is empty. The words are the host's to draw. */
    void drawField(LevelLabel label, boolean active, Runnable action) {
        Box area = layout.field(label);
        Pen pen = pane.pen();
        hints.put(label.title(), Text.GUI_EDITOR_FIELD_HELP.get());
        pane.targets()
                .add(new Control(ControlRole.FIELD, label.title(), ControlState.NORMAL, area, new Click.Run(action)));
        pen.fill(Colour.INK.faded(0.7), area.rounded(PanePainter.CORNER));
        if (layout.hasRoomForSymbols()) {
            (label == LevelLabel.NAME ? Symbol.NAME : Symbol.DIVER)
                    .draw(pen, area.left() + SIDE / 2, area.centreY(), 20, Colour.FOAM);
        }
        if (active) {
            pen.stroke(Colour.GOLD, 2.5, area.rounded(PanePainter.CORNER));
        } else if (label.of(editor.draft()).isEmpty()) {
            Box entry = layout.entry(label);
            TextBlock title = pen.paragraph(label.title(), EditorLayout.LETTERS, Colour.QUIET_TEXT, entry.width());
            title.from(entry.left(), entry.centreY() - title.height() / 2);
        }
    }

    /** What is used most comes first, since a small phone has to scroll to the rest. */
    void drawTools(Consumer<Command> perform) {
        Column column = new Column(pane, layout.tools().width(), WIDEST);
        double between = isRoomy() ? 24 : 0;
        addPieces(column);
        column.gap(between);
        PushButton lab = command(Command.LAB, Symbol.RINGS, perform);
        List<PushButton> chief = chiefRow(column, lab, perform);
        column.buttons(chief, true);
        column.gap(between);
        column.buttons(Arrays.stream(Rule.values()).map(this::rule).toList(), true);
        addSizes(column);
        column.gap(between);
        List<PushButton> others = new ArrayList<>(chief.contains(lab) ? List.of() : List.of(lab.withPicture(null)));
        FILE_COMMANDS.forEach(command -> others.add(command(command, null, perform)));
        column.buttons(others, false);
        pane.pen().fill(Colour.INK.faded(0.72), layout.tools());
        column.draw(pane, layout.tools(), 0.5);
    }

    /** One row, so that Save and Play are in sight. Long words cost it the lab, and then the names of Undo and Redo. */
    private List<PushButton> chiefRow(Column column, PushButton lab, Consumer<Command> perform) {
        PushButton undo = command(Command.UNDO, Symbol.UNDO, perform).looking(Look.DISABLED, !editor.canUndo());
        PushButton redo = command(Command.REDO, null, perform)
                .withPicture(EditorControls::drawRedo)
                .looking(Look.DISABLED, !editor.canRedo());
        PushButton save = command(Command.SAVE, Symbol.SAVE, perform).looking(Look.ACCENT, editor.hasUnsavedWork());
        PushButton play = button(
                        Text.GUI_EDITOR_PLAY.get(),
                        Symbol.PLAY,
                        Text.GUI_EDITOR_PLAY_HELP.get(),
                        () -> game.accept(Request.Shortcut.RESTART))
                .looking(Look.PRIMARY, true);
        return Stream.of(List.of(undo, redo, lab, save, play), List.of(undo, redo, save, play))
                .filter(row -> column.holdsInOneRow(row, true, 1))
                .findFirst()
                .orElse(List.of(undo.withFace(""), redo.withFace(""), save, play));
    }

    private boolean isRoomy() {
        return layout.tools().height() > 480;
    }

    private void addPieces(Column column) {
        boolean named = isRoomy();
        List<PushButton> pieces =
                Arrays.stream(Piece.values()).map(piece -> piece(piece, named)).toList();
        double pitch = (column.width() + Column.GAP / 2) / pieces.size();
        double width = pitch - Column.GAP / 2;
        if (named || width < SIDE) {
            column.buttons(pieces, named);
            return;
        }
        // Closer together than other buttons, they make one row on a usual phone.
        column.add(SIDE + Column.GAP, (at, row) -> {
            for (int i = 0; i < pieces.size(); i++) {
                pieces.get(i).draw(at, new Box(row.left() + i * pitch, row.top(), width, row.height()));
            }
        });
    }

    private static void drawRedo(Pen pen, double x, double y, double size, Colour colour) {
        pen.at(x, y, 1, at -> at.mirrored(mirror -> Symbol.UNDO.draw(mirror, 0, 0, size, colour)));
    }

    private PushButton command(Command command, @Nullable Symbol symbol, Consumer<Command> perform) {
        return button(command.label(), symbol, command.hint(shortcutKey), () -> perform.accept(command));
    }

    private PushButton piece(Piece piece, boolean named) {
        String help = shortcutKey.isEmpty()
                ? piece.meaning()
                : Text.GUI_EDITOR_PIECE_HELP.with(piece.meaning(), piece.ordinal() + 1);
        return button(piece.label(), null, help, () -> ask(Edit.choose(piece)))
                .as(ControlRole.RADIO)
                .withFace(named ? piece.label() : "")
                .withPicture((pen, x, y, size, colour) -> pen.at(
                        x,
                        y,
                        named ? 28 : PIECE,
                        at -> PieceArt.draw(at, piece, editor.draft().rules(), 0)))
                .looking(Look.ON, editor.inHand() == piece);
    }

    private PushButton rule(Rule rule) {
        boolean on = rule.isOn(editor.draft().rules());
        return button(
                        rule.label(),
                        null,
                        Text.GUI_EDITOR_RULE_HELP.with(rule.meaning()),
                        () -> ask(Edit.switchRule(rule)))
                .as(ControlRole.SWITCH)
                .withPicture((pen, x, y, size, colour) -> {
                    pen.fill(on ? Colour.GOLD : Colour.INK, Shape.rounded(x - 18, y - 10, 36, 20, 10));
                    pen.fill(on ? Colour.INK : Colour.QUIET_TEXT, Shape.circle(x + (on ? 8 : -8), y, 7));
                })
                .looking(Look.ON, on);
    }

    private void addSizes(Column column) {
        Draft draft = editor.draft();
        Stepper across = new Stepper(
                Text.GUI_EDITOR_WIDTH.with(draft.columns()),
                resizer(Text.GUI_EDITOR_NARROWER, draft.columns() > 1, -1, 0),
                resizer(Text.GUI_EDITOR_WIDER, draft.columns() < Grid.MAX_SIDE, 1, 0));
        Stepper down = new Stepper(
                Text.GUI_EDITOR_HEIGHT.with(draft.rows()),
                resizer(Text.GUI_EDITOR_SHORTER, draft.rows() > 1, 0, -1),
                resizer(Text.GUI_EDITOR_TALLER, draft.rows() < Grid.MAX_SIDE, 0, 1));
        double half = (column.width() - Column.GAP) / 2;
        if (across.fits(pane.pen(), half) && down.fits(pane.pen(), half)) {
            column.add(SIDE, (at, row) -> {
                across.draw(at, new Box(row.left(), row.top(), half, SIDE));
                down.draw(at, new Box(row.right() - half, row.top(), half, SIDE));
            });
        } else {
            column.add(SIDE, across::draw);
            column.add(SIDE, down::draw);
        }
    }

    private record Stepper(String size, PushButton less, PushButton more) {
        boolean fits(Pen pen, double width) {
            return pen.text(size, PanePainter.LEAST_TEXT, Colour.TEXT).width() <= width - 2 * SIDE;
        }

        void draw(PanePainter at, Box area) {
            at.pen().fill(Colour.INK.faded(0.7), area.rounded(PanePainter.CORNER));
            less.draw(at, new Box(area.left(), area.top(), SIDE, SIDE));
            at.pen()
                    .paragraph(size, PanePainter.LEAST_TEXT, Colour.TEXT, area.width() - 2 * SIDE)
                    .centredIn(area);
            more.draw(at, new Box(area.right() - SIDE, area.top(), SIDE, SIDE));
        }
    }

    private PushButton resizer(Text label, boolean enabled, int columns, int rows) {
        return button(label.get(), null, label.get(), () -> ask(Edit.grow(columns, rows)))
                .withFace(columns + rows > 0 ? "+" : "−")
                .looking(Look.DISABLED, !enabled);
    }

    // A disabled control still acts, since the picture may be one edit behind a quick user.
    private PushButton button(String label, @Nullable Symbol symbol, String help, Runnable action) {
        hints.put(label, help);
        return PushButton.of(label, symbol, new Click.Run(() -> {
            ask(Edit.tell(null));
            action.run();
        }));
    }

    private void ask(Edit edit) {
        game.accept(new Request.ApplyEdit(edit));
    }
}
