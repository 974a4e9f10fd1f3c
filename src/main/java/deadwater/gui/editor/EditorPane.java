package deadwater.gui.editor;

import deadwater.core.Grid;
import deadwater.editor.Editor;
import deadwater.editor.Label;
import deadwater.editor.Piece;
import deadwater.editor.Task;
import deadwater.editor.Workshop;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Slot;
import deadwater.gui.pane.Sheet;
import deadwater.gui.pane.Targets.Click;
import deadwater.view.model.Content;
import deadwater.view.model.Request;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has the large pane while the game is in the editor, and turns the pointer and the keys into edits. */
public final class EditorPane {
    private final EditorHost host;
    private final Consumer<Request> game;
    private final EaselPainter painter = new EaselPainter();
    private final Map<Label, String> lastWords = new EnumMap<>(Label.class);

    private @Nullable Workshop workshop;
    private Slot slot = Slot.NONE;
    private @Nullable Label typingIn;
    private boolean dragging;

    public EditorPane(EditorHost host, Consumer<Request> game) {
        this.host = host;
        this.game = game;
    }

    /** Takes what the game shows, and where the pane is. That is {@link Slot#NONE} while it is hidden. */
    public void show(Content content, Slot place) {
        slot = place;
        workshop = content instanceof Content.Editing editing && !place.equals(Slot.NONE) ? editing.workshop() : null;
        if (!isOnShow()) {
            stopTyping();
        }
        for (Label label : Label.values()) {
            showField(label, host.field(label));
        }
    }

    private void showField(Label label, EditorHost.Field field) {
        if (!isOnShow()) {
            field.putAway();
            return;
        }
        field.place(slot.pixels(layout().entry(label)), Controls.LETTERS * slot.scale());
        String words = label.of(editor().draft());
        // The draft lags behind the typist and drops a blank at the end, so it must not write over a field in use.
        if (!words.equals(lastWords.put(label, words)) && label != typingIn) {
            field.write(words);
        }
    }

    public boolean isOnShow() {
        return workshop != null;
    }

    public void paint(Sheet sheet) {
        painter.paintBoard(sheet, layout(), editor());
        Controls controls = new Controls(sheet, layout(), editor(), game);
        for (Command command : Command.values()) {
            controls.drawCommand(command, () -> perform(command));
        }
        for (Label label : Label.values()) {
            controls.drawField(label, label == typingIn, host.field(label)::takeKeyboard);
        }
        controls.drawTools();
        EaselPainter.paintVerdict(sheet.pen(), layout().verdict(), editor(), controls.hint());
    }

    public void hover(Point pixel) {
        if (editor().task() == Task.NONE) {
            editor().pointAt(board().cellAt(slot.units(pixel)));
        }
    }

    /** Begins a stroke on the board, or else does the click of the control under the pointer, if there is one. */
    public void press(Point pixel, boolean rubsOut, @Nullable Click click) {
        game.accept(Request.FromEditor.STAY_AWAKE);
        int cell = board().cellAt(slot.units(pixel));
        if (cell != Grid.NOWHERE) {
            // A click puts down whatever the buttons had picked up.
            boolean handsFull = editor().task() != Task.NONE;
            editor().pointAt(cell);
            if (!handsFull) {
                editor().press(rubsOut ? Piece.WATER : editor().inHand());
            }
            dragging = true;
        } else if (click instanceof Click.Run control && !rubsOut) {
            editor().tell(null);
            control.action().run();
        }
    }

    /** A stroke that strays over the edge goes on along it. */
    public void drag(Point pixel) {
        if (dragging && isOnShow()) {
            editor().pointAt(board().cellNearest(slot.units(pixel)));
        }
    }

    public void release(Point pixel) {
        // A busy host may have dropped the last of the drag's events.
        drag(pixel);
        if (dragging && isOnShow()) {
            editor().release();
        }
        dragging = false;
    }

    /** Chooses the piece with this number, if there is one. */
    public boolean takesDigit(int digit) {
        boolean isPiece = digit >= 1 && digit <= Piece.values().length;
        if (isPiece) {
            game.accept(Request.FromEditor.STAY_AWAKE);
            editor().choose(Piece.values()[digit - 1]);
        }
        return isPiece;
    }

    public boolean takesShortcut(char letter, boolean shift) {
        Command command = Command.of(letter, shift);
        if (command != null) {
            stopTyping();
            perform(command);
        }
        return command != null;
    }

    /** Hears which field has the keyboard, if any has. */
    public void typingIn(@Nullable Label label) {
        typingIn = label;
    }

    /** Hears the whole text of a field that has been typed in. */
    public void typed(Label label, String text) {
        game.accept(Request.FromEditor.STAY_AWAKE);
        editor().write(label, text);
    }

    /** Moves the keyboard to the field after this one. */
    public void typeInNext(Label label) {
        host.field(Label.values()[(label.ordinal() + 1) % Label.values().length])
                .takeKeyboard();
    }

    public void stopTyping() {
        if (typingIn != null) {
            host.field(typingIn).yieldKeyboard();
            typingIn = null;
        }
    }

    private void perform(Command command) {
        game.accept(Request.FromEditor.STAY_AWAKE);
        Workshop shop = workshop();
        switch (command) {
            case NEW -> shop.startAfresh();
            case OPEN -> host.open(shop);
            case SAVE -> shop.save();
            case SAVE_AS -> host.saveAs(shop);
            case COPY -> host.copy(shop);
            case PASTE -> host.paste(shop);
            case UNDO -> editor().undo();
            case REDO -> editor().redo();
            case DONE -> game.accept(Request.FromEditor.LEAVE);
        }
    }

    private Editor editor() {
        return workshop().editor();
    }

    public Workshop workshop() {
        return Objects.requireNonNull(workshop);
    }

    private EaselLayout layout() {
        return new EaselLayout(slot.width(), slot.height());
    }

    private BoardPlace board() {
        return BoardPlace.fit(editor().level().grid(), layout().board());
    }
}
