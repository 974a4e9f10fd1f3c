package deadwater.gui.pane;

import deadwater.game.model.Request;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import deadwater.gui.keys.KeyAction;
import deadwater.rules.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The controls and the board of one picture. They are recorded as they are drawn, so a click hits what the user saw. */
public final class Targets {
    /** What a click on something does. */
    public sealed interface Click {
        /** The same as a key. */
        record Press(KeyAction action) implements Click {}

        record Ask(Request request) implements Click {}

        /** Puts a text on the clipboard. */
        record Copy(String text) implements Click {}

        /** An action of the editor's pane. */
        record Run(Runnable action) implements Click {}
    }

    private final List<Control> controls = new ArrayList<>();
    private final @Nullable Point pointer;
    private @Nullable BoardPlace board;

    /** @param pointer where the mouse is as the picture is drawn, or null if it is elsewhere */
    public Targets(@Nullable Point pointer) {
        this.pointer = pointer;
    }

    /** In the order in which they were drawn. */
    public List<Control> controls() {
        return List.copyOf(controls);
    }

    /** What a click at a point does. Where controls overlap, the one that was drawn last counts. */
    public @Nullable Click at(Point point) {
        int cell = cellAt(point);
        if (cell != Grid.NOWHERE) {
            return new Click.Ask(new Request.PointAt(cell));
        }
        for (int i = controls.size() - 1; i >= 0; i--) {
            if (controls.get(i).box().contains(point)) {
                return controls.get(i).click();
            }
        }
        return null;
    }

    /** Records a control, and returns whether the mouse is over it. */
    public boolean add(Control control) {
        controls.add(control);
        return isPointedAt(control.box());
    }

    /** Makes a board's cells clickable, and returns the one under the mouse. They are too many to list as controls. */
    int addBoard(BoardPlace place) {
        board = place;
        return cellAt(pointer);
    }

    boolean isPointedAt(Box area) {
        return pointer != null && area.contains(pointer);
    }

    private int cellAt(@Nullable Point point) {
        return board == null || point == null ? Grid.NOWHERE : board.cellAt(point);
    }
}
