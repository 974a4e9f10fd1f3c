package deadwater.gui;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Slot;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Scroll;
import deadwater.gui.pane.Targets;
import deadwater.gui.pane.Targets.Click;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The large pane's controls as they were last painted, its scroll, and the pointer over it. Positions are in pixels. */
final class PaneControls {
    private final Gui.GuiHost host;
    private final Supplier<Slot> slot;
    private final Scroll scroll = new Scroll();
    private Targets targets = new Targets(null);
    private @Nullable Point pointer;

    PaneControls(Gui.GuiHost host, Supplier<Slot> slot) {
        this.host = host;
        this.slot = slot;
    }

    /** Has a picture painted, and keeps its controls. */
    void record(Pen pen, Consumer<PanePainter> painting) {
        scroll.glide(host.millis());
        targets = new Targets(pointer == null ? null : slot().units(pointer), scroll);
        painting.accept(new PanePainter(pen, targets, slot().width(), slot().height()));
        if (scroll.isGliding()) {
            repaint();
        }
    }

    /** The pane's controls and then those of another slot, each with a label of its own. */
    List<Control> followedBy(Slot other, List<Control> others) {
        Map<String, Control> byLabel = new LinkedHashMap<>();
        addControls(
                byLabel,
                slot(),
                targets.all().stream().map(Targets.Target::control).toList());
        addControls(byLabel, other, others);
        return List.copyOf(byLabel.values());
    }

    private static void addControls(Map<String, Control> byLabel, Slot slot, List<Control> controls) {
        for (Control control : controls) {
            // Users can give two levels the same name.
            String label = control.label();
            for (int number = 2; byLabel.containsKey(label); number++) {
                label = Text.GUI_SAME_LABEL.with(control.label(), number);
            }
            byLabel.put(
                    label,
                    new Control(control.role(), label, control.state(), slot.pixels(control.box()), control.click()));
        }
    }

    /** Scrolls a control into view, when a host has given it the focus. */
    void reveal(Control control) {
        Targets.Target target = targetOf(control);
        if (target != null
                && target.view() != null
                && scroll.reveal(target.control().box(), target.view())) {
            repaint();
        }
    }

    /** The part of a control that is not scrolled out of view, which may have no height. */
    Box visiblePart(Control control) {
        Targets.Target target = targetOf(control);
        return target == null || target.view() == null
                ? control.box()
                : control.box().within(slot().pixels(target.view()));
    }

    private Targets.@Nullable Target targetOf(Control control) {
        for (Targets.Target target : targets.all()) {
            if (target.control().click().equals(control.click())
                    && slot().pixels(target.control().box()).equals(control.box())) {
                return target;
            }
        }
        return null;
    }

    /** Whether a finger that is dragged from here would scroll something. */
    boolean scrollsAt(Point pixel) {
        return scroll.isNeeded() && targets.scrollsAt(slot().units(pixel));
    }

    void scrollBy(double pixels) {
        if (targets.scrolls() && scroll.by(pixels / slot().scale())) {
            repaint();
        }
    }

    void fling(double pixelsInAMillisecond) {
        scroll.fling(pixelsInAMillisecond / slot().scale(), host.millis());
        repaint();
    }

    /** Marks what the pointer is over, or with null, nothing. */
    void pointAt(@Nullable Point pixel) {
        Object before = pointedAt();
        pointer = pixel;
        if (!pointedAt().equals(before)) {
            repaint();
        }
    }

    private Object pointedAt() {
        Point point = pointer == null ? null : slot().units(pointer);
        Control control = point == null ? null : targets.controlAt(point);
        return control == null ? (Object) targets.cellAt(point) : control.box();
    }

    @Nullable
    Click clickAt(Point pixel) {
        return targets.at(slot().units(pixel));
    }

    List<String> spoken() {
        return targets.spoken();
    }

    void scrollToTop() {
        scroll.reset();
    }

    void stopGliding() {
        scroll.fling(0, 0);
    }

    void repaint() {
        host.repaint(slot().pixels());
    }

    private Slot slot() {
        return slot.get();
    }
}
