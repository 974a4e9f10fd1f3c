package deadwater.gui.pane;

import deadwater.game.model.Request;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import deadwater.gui.keys.KeyAction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The things in a picture that can be clicked. They are noted as they are drawn, so a click gets what it was aimed at. */
public final class Targets {
    /** What a click on something does. */
    public sealed interface Click {
        /** The same as a key. */
        record Press(KeyAction action) implements Click {}

        record Ask(Request request) implements Click {}

        /** Puts a text on the clipboard. */
        record Copy(String text) implements Click {}

        /** Something that the pane sees to itself. */
        record Run(Runnable action) implements Click {}
    }

    private record Target(Box area, Function<Point, @Nullable Click> click) {}

    private final List<Target> targets = new ArrayList<>();
    private final @Nullable Point pointer;

    /** @param pointer where the mouse is as the picture is drawn, or null if it is elsewhere */
    public Targets(@Nullable Point pointer) {
        this.pointer = pointer;
    }

    /** What a click at a point does. Of two targets there, the one that was drawn last counts. */
    public @Nullable Click at(Point point) {
        for (int i = targets.size() - 1; i >= 0; i--) {
            if (targets.get(i).area().contains(point)) {
                return targets.get(i).click().apply(point);
            }
        }
        return null;
    }

    /** Notes a target, and says whether the mouse is over it. */
    public boolean add(Box area, Click click) {
        addVarying(area, point -> click);
        return pointer != null && area.contains(pointer);
    }

    /** Notes a target that does one thing here and another there. */
    void addVarying(Box area, Function<Point, @Nullable Click> click) {
        targets.add(new Target(area, click));
    }

    @Nullable
    Point pointer() {
        return pointer;
    }
}
