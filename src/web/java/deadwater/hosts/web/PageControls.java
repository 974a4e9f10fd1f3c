package deadwater.hosts.web;

import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.GuiInput;
import deadwater.gui.draw.Box;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.Targets.Click;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/**
 * Lays a transparent element over each control on the canvas, for the keyboard and for screen readers. A control keeps
 * its element for as long as it lasts, so an element that was found under one name never does another's work.
 */
final class PageControls {
    private record ControlName(ControlRole role, String label) {}

    private static final class ControlElement {
        final HTMLElement element = HTMLDocument.current().createElement("button");
        Control control;

        @Nullable
        Box visible;

        ControlElement(Control control) {
            this.control = control;
        }
    }

    private final HTMLElement parent = Dom.element("controls");
    private final Gui gui;
    private final GuiInput input;
    private final PageCanvas canvas;
    private final Consumer<Request> game;
    private final Messages messages;
    private Map<ControlName, ControlElement> shown = Map.of();
    private @Nullable ControlElement lastUsed;

    PageControls(Gui gui, GuiInput input, PageCanvas canvas, Consumer<Request> game, Messages messages) {
        this.canvas = canvas;
        this.gui = gui;
        this.input = input;
        this.game = game;
        this.messages = messages;
    }

    /** Changes only the elements whose controls have changed. A text field has an element already. */
    void show(List<Control> controls) {
        Optional<ControlElement> focused = focused();
        Map<ControlName, ControlElement> before = shown;
        shown = new LinkedHashMap<>();
        for (Control control : controls) {
            if (control.role() != ControlRole.FIELD) {
                shown.computeIfAbsent(
                        new ControlName(control.role(), control.label()), name -> update(before.get(name), control));
            }
        }
        before.forEach((name, old) -> {
            if (!shown.containsKey(name)) {
                old.element.delete();
            }
        });
        putInOrder();
        focused.ifPresent(this::keepFocus);
    }

    /**
     * Moves the focus to the nearest control that way, and says whether it did. The arrows are left to the game where it
     * has a cursor of its own, and once the control has been used, since the next thing wanted is then a move.
     */
    boolean moveFocus(@Nullable KeyAction arrow) {
        int across = arrow == KeyAction.RIGHT ? 1 : arrow == KeyAction.LEFT ? -1 : 0;
        int down = arrow == KeyAction.DOWN ? 1 : arrow == KeyAction.UP ? -1 : 0;
        Optional<ControlElement> next = focused()
                .filter(from -> !from.equals(lastUsed) && !hasCursor(from.control))
                .flatMap(from -> neighbour(from.control.box(), across, down));
        next.ifPresent(to -> Dom.focus(to.element));
        return next.isPresent();
    }

    private Optional<ControlElement> neighbour(Box from, int across, int down) {
        return shown.values().stream()
                .filter(other -> liesThatWay(from, other.control.box(), across, down))
                .min(Comparator.comparingDouble(other -> Math.hypot(
                        other.control.box().centreX() - from.centreX(),
                        other.control.box().centreY() - from.centreY())));
    }

    private static boolean liesThatWay(Box from, Box to, int across, int down) {
        boolean inLine = across != 0
                ? to.top() < from.bottom() && to.bottom() > from.top()
                : to.left() < from.right() && to.right() > from.left();
        return inLine && across * (to.centreX() - from.centreX()) + down * (to.centreY() - from.centreY()) > 0;
    }

    private static boolean hasCursor(Control control) {
        return control.click() instanceof Click.Ask ask
                && (ask.request() instanceof Request.ChooseItem || ask.request() instanceof Request.OpenStage);
    }

    private ControlElement update(@Nullable ControlElement known, Control control) {
        ControlElement laid = known == null ? create(control) : known;
        // Clicks are not compared, because the editor makes its actions anew for each picture.
        if (known == null || known.control.state() != control.state()) {
            describe(laid.element, control);
        }
        Box visible = gui.visiblePart(control);
        if (!visible.equals(laid.visible)) {
            laid.visible = visible;
            Dom.place(laid.element, visible);
        }
        laid.control = control;
        return laid;
    }

    private ControlElement create(Control control) {
        ControlElement laid = new ControlElement(control);
        laid.element.addEventListener("click", (Event click) -> {
            // The game may have left the screen since the last frame.
            canvas.paint();
            if (shown.containsValue(laid)) {
                messages.clear();
                lastUsed = laid;
                input.activate(laid.control);
            }
        });
        laid.element.addEventListener("focus", (Event focus) -> {
            gui.reveal(laid.control);
            // The game's cursor comes along, so that only one item is marked.
            if (laid.control.click() instanceof Click.Ask ask
                    && ask.request() instanceof Request.ChooseItem item
                    && laid.control.state() != ControlState.CHOSEN) {
                game.accept(new Request.BrowseTo(item.index()));
            }
        });
        laid.element.addEventListener("blur", (Event blur) -> lastUsed = null);
        return laid;
    }

    private void putInOrder() {
        Node next = parent.getFirstChild();
        for (ControlElement laid : shown.values()) {
            if (isSame(next, laid.element)) {
                next = next.getNextSibling();
            } else {
                parent.insertBefore(laid.element, next);
            }
        }
    }

    /** When the focused control goes, the focus goes to the game's cursor, or to what has taken its place. */
    private void keepFocus(ControlElement focused) {
        if (isFocused(focused.element)) {
            return;
        }
        Optional.of(focused)
                .filter(shown::containsValue)
                .or(() -> find(other -> other.control.state() == ControlState.CHOSEN))
                .or(() -> find(other -> other.control.box().equals(focused.control.box()) && !hasCursor(other.control)))
                .ifPresentOrElse(next -> Dom.focus(next.element), Dom::focusGui);
    }

    private Optional<ControlElement> find(Predicate<ControlElement> wanted) {
        return shown.values().stream().filter(wanted).findFirst();
    }

    private Optional<ControlElement> focused() {
        return find(laid -> isFocused(laid.element));
    }

    private static void describe(HTMLElement element, Control control) {
        element.setAttribute("role", control.role().name().toLowerCase(Locale.ROOT));
        element.setAttribute("aria-label", control.label());
        element.setAttribute("aria-current", String.valueOf(control.state() == ControlState.CHOSEN));
        element.setAttribute("aria-disabled", String.valueOf(control.state() == ControlState.DISABLED));
        if (control.role() != ControlRole.BUTTON) {
            element.setAttribute("aria-checked", String.valueOf(control.state() == ControlState.ON));
        }
    }

    @JSBody(params = "element", script = "return document.activeElement === element;")
    private static native boolean isFocused(HTMLElement element);

    @JSBody(
            params = {"one", "other"},
            script = "return one === other;")
    private static native boolean isSame(Node one, Node other);
}
