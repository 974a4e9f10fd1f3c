package deadwater.gui.editor;

import deadwater.game.editor.Assessment;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Slot;
import deadwater.gui.pane.PaneOptions;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Paints the large pane while the game is in the editor, and turns the pointer and the keys into edits. */
public final class EditorPane {
    private final EditorHost host;
    private final Consumer<Request> game;
    private final EditorBoardPainter painter = new EditorBoardPainter();
    private final Map<LevelLabel, String> lastWords = new EnumMap<>(LevelLabel.class);

    private @Nullable EditorState editor;
    private Slot slot = Slot.NONE;
    private @Nullable LevelLabel typingIn;
    // The last cell of the stroke that is under way.
    private int draggedTo = Grid.NOWHERE;
    private boolean touched;
    // From a stroke until another control is used, the board takes no room back, since the next stroke is aimed at it.
    private boolean drawing;
    private double verdictHeight;

    public EditorPane(EditorHost host, Consumer<Request> game) {
        this.host = host;
        this.game = game;
    }

    /** Takes what the game shows, and where the pane is. That is {@link Slot#NONE} while it is hidden. */
    public void show(Content content, Slot place) {
        if (!place.equals(slot)) {
            endStroke(draggedTo);
            drawing = false;
            verdictHeight = 0;
        }
        slot = place;
        editor = content instanceof Content.Editing editing && !place.equals(Slot.NONE) ? editing.editor() : null;
        if (!isOnShow()) {
            stopTyping();
            touched = drawing = false;
        }
        for (LevelLabel label : LevelLabel.values()) {
            showField(label, host.field(label));
        }
    }

    private void showField(LevelLabel label, EditorHost.Field field) {
        if (!isOnShow()) {
            field.hideField();
            return;
        }
        field.place(slot.pixels(layout().entry(label)), EditorLayout.LETTERS * slot.scale());
        String words = label.of(editor().draft());
        // The draft lags behind the typist and drops a blank at the end, so it must not write over a field in use.
        if (label == typingIn) {
            lastWords.remove(label);
        } else if (!words.equals(lastWords.put(label, words))) {
            field.write(words);
        }
    }

    public boolean isOnShow() {
        return editor != null;
    }

    /** Paints the pane. The board is the draft as the game shows it, which may have the zombies' search on it. */
    public void paint(PanePainter pane, @Nullable BoardCopy board, PaneOptions options) {
        if (!touched && !isDragging()) {
            double needed = EditorBoardPainter.verdictHeight(
                    pane.pen(), layout().verdict().width(), editor());
            verdictHeight = drawing ? Math.max(verdictHeight, needed) : needed;
        }
        painter.paintBoard(pane, layout(), editor(), board);
        EditorControls controls = new EditorControls(
                pane, layout(), editor(), this::request, options.namesKeys() ? host.shortcutKey() : "");
        controls.drawDone(() -> perform(Command.DONE));
        for (LevelLabel label : LevelLabel.values()) {
            controls.drawField(label, label == typingIn, host.field(label)::focus);
        }
        controls.drawTools(this::perform);
        EditorBoardPainter.paintVerdict(pane, layout().verdict(), editor(), controls.hint(), options.device());
    }

    // The picture may still show an editor that has closed.
    private void request(Request request) {
        drawing = false;
        if (isOnShow()) {
            game.accept(request);
        }
    }

    /** Says whether a finger is on the screen. The board does not move under one. */
    public void setTouched(boolean isTouched) {
        touched = isTouched;
    }

    public boolean isOnBoard(Point pixel) {
        return board().cellAt(slot.units(pixel)) != Grid.NOWHERE;
    }

    public void hover(Point pixel) {
        int cell = board().cellAt(slot.units(pixel));
        if (cell != Grid.NOWHERE && cell != editor().cursor()) {
            ask(Edit.hover(cell));
        }
    }

    /** Begins a stroke if the pointer is on the board, and says whether it is. */
    public boolean beginsStroke(Point pixel, boolean erases) {
        draggedTo = board().cellAt(slot.units(pixel));
        if (draggedTo != Grid.NOWHERE) {
            drawing = true;
            ask(Edit.press(draggedTo, erases));
        }
        return draggedTo != Grid.NOWHERE;
    }

    /** A stroke that strays over the edge goes on along it. */
    public void drag(Point pixel) {
        if (isDragging()) {
            int cell = board().cellNearest(slot.units(pixel));
            // A quick mouse reports far more often than the game takes requests.
            if (cell != draggedTo) {
                draggedTo = cell;
                ask(Edit.drag(cell));
            }
        }
    }

    public void release(Point pixel) {
        endStroke(isDragging() ? board().cellNearest(slot.units(pixel)) : Grid.NOWHERE);
    }

    private void endStroke(int cell) {
        if (isDragging()) {
            ask(Edit.release(cell));
        }
        draggedTo = Grid.NOWHERE;
    }

    private boolean isDragging() {
        return draggedTo != Grid.NOWHERE && isOnShow();
    }

    /** Chooses the piece with this number, if there is one. */
    public boolean takesDigit(int digit) {
        boolean isPiece = digit >= 1 && digit <= Piece.values().length;
        if (isPiece) {
            ask(Edit.choose(Piece.values()[digit - 1]));
        }
        return isPiece;
    }

    public boolean takesShortcut(char letter, boolean shift) {
        Command command = Command.of(letter, shift);
        if (command != null) {
            // Somebody who saves in the middle of a name types on, and those letters must not reach the board.
            if (command != Command.SAVE) {
                stopTyping();
            }
            perform(command);
        }
        return command != null;
    }

    /** Called by the host with the field that has the focus, or with null. */
    public void typingIn(@Nullable LevelLabel label) {
        typingIn = label;
    }

    /** Called by the host with a field's whole text after each change. */
    public void typed(LevelLabel label, String text) {
        ask(Edit.write(label, text));
    }

    /** Moves the keyboard to the field after this one. */
    public void typeInNext(LevelLabel label) {
        host.field(LevelLabel.values()[(label.ordinal() + 1) % LevelLabel.values().length])
                .focus();
    }

    public void stopTyping() {
        if (typingIn != null) {
            host.field(typingIn).blur();
            typingIn = null;
        }
    }

    private void perform(Command command) {
        if (!isOnShow()) {
            return;
        }
        switch (command) {
            case NEW -> ask(Edit.NEW);
            case LIST -> game.accept(Request.Shortcut.LIST_LEVELS);
            case OPEN -> host.open(editor());
            case SAVE -> ask(Edit.SAVE);
            case SAVE_AS -> saveAs();
            case COPY -> host.copy(editor().draft().text());
            case PASTE -> host.paste();
            case UNDO -> ask(Edit.UNDO);
            case REDO -> ask(Edit.REDO);
            case LAB -> game.accept(Request.Shortcut.LAB);
            case DONE -> game.accept(Request.Shortcut.LEAVE_EDITOR);
        }
    }

    private void saveAs() {
        if (editor().assessment().finding() == Assessment.Status.FLAWED) {
            // It will be refused with the reason, so nobody should have to choose a file first.
            ask(Edit.SAVE);
        } else {
            host.saveAs(editor());
        }
    }

    public void ask(Edit edit) {
        game.accept(new Request.ApplyEdit(edit));
    }

    private EditorState editor() {
        return Objects.requireNonNull(editor);
    }

    private EditorLayout layout() {
        return EditorLayout.of(slot.width(), slot.height()).withVerdict(verdictHeight);
    }

    private BoardPlace board() {
        return BoardPlace.fit(editor().level().grid(), layout().board());
    }
}
