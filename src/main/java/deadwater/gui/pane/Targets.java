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

        /** Shares a result. */
        record Share(String text) implements Click {}

        /** Shows the handheld, or hides it. */
        record SwitchView() implements Click {}

        /** Something that a pane does itself. */
        record Run(Runnable action) implements Click {}
    }

    /** A control, and the view that it scrolls in if it does. */
    public record Target(Control control, @Nullable Box view) {
        boolean contains(Point point) {
            return control.box().contains(point) && (view == null || view.contains(point));
        }
    }

    private final List<Target> targets = new ArrayList<>();
    private final @Nullable Point pointer;
    private final Scroll scroll;
    private final List<String> spoken = new ArrayList<>();
    private @Nullable BoardPlace board;
    private @Nullable Click anywhere;
    private @Nullable Box scrolling;
    // Where the part that is being drawn lies in the pane.
    private Point origin = new Point(0, 0);
    private @Nullable Box view;

    /** @param pointer where the mouse is as the picture is drawn, or null if it is elsewhere */
    public Targets(@Nullable Point pointer, Scroll scroll) {
        this.pointer = pointer;
        this.scroll = scroll;
    }

    public Targets(@Nullable Point pointer) {
        this(pointer, new Scroll());
    }

    /** In the order in which they were drawn. */
    public List<Target> all() {
        return List.copyOf(targets);
    }

    /** What a click at a point does. Where controls overlap, the one that was drawn last counts. */
    public @Nullable Click at(Point point) {
        Control control = controlAt(point);
        if (control != null) {
            return control.click();
        }
        int cell = cellAt(point);
        return cell == Grid.NOWHERE ? anywhere : new Click.Ask(new Request.PointAt(cell));
    }

    public @Nullable Control controlAt(Point point) {
        for (int i = targets.size() - 1; i >= 0; i--) {
            if (targets.get(i).contains(point)) {
                return targets.get(i).control();
            }
        }
        return null;
    }

    /** The cell of the clickable board at a point, or {@link Grid#NOWHERE}. */
    public int cellAt(@Nullable Point point) {
        return board == null || point == null ? Grid.NOWHERE : board.cellAt(point);
    }

    /** Records a control, and returns whether the mouse is over it. */
    public boolean add(Control control) {
        targets.add(new Target(control.at(inPane(control.box())), view));
        return isPointedAt(control.box());
    }

    /** Makes a board's cells clickable, and returns the one under the mouse. They are too many to list as controls. */
    int addBoard(BoardPlace place) {
        board = new BoardPlace(place.grid(), inPane(place.area()));
        return cellAt(pointer);
    }

    boolean isPointedAt(Box area) {
        return pointer != null && inPane(area).contains(pointer) && (view == null || view.contains(pointer));
    }

    boolean isInView(Box area) {
        return view == null || inPane(area).within(view).height() > 0;
    }

    /** Sets what a click does that hits nothing else. A control does the same. */
    void onAnyClick(Click click) {
        anywhere = click;
    }

    /** Notes a sentence that is drawn, but is neither the caption nor a label. */
    public void say(String sentence) {
        if (!sentence.isEmpty()) {
            spoken.add(sentence);
        }
    }

    public List<String> spoken() {
        return List.copyOf(spoken);
    }

    /** The control that the mouse is over, among those drawn so far. */
    public @Nullable Control pointedAt() {
        return pointer == null ? null : controlAt(pointer);
    }

    public boolean scrolls() {
        return scrolling != null;
    }

    public boolean scrollsAt(Point point) {
        return scrolling != null && scrolling.contains(point);
    }

    Scroll scroll() {
        return scroll;
    }

    /** Records a drawing whose origin is at a point, and which is perhaps seen only through a view. */
    void within(double x, double y, @Nullable Box newView, Runnable drawing) {
        Point outerOrigin = origin;
        Box outerView = view;
        view = newView == null ? view : inPane(newView);
        scrolling = newView == null ? scrolling : view;
        origin = new Point(origin.x() + x, origin.y() + y);
        drawing.run();
        origin = outerOrigin;
        view = outerView;
    }

    private Box inPane(Box box) {
        return box.moved(origin.x(), origin.y());
    }
}
