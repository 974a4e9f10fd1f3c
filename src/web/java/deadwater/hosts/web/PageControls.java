package deadwater.hosts.web;

import deadwater.gui.GuiInput;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Lays a transparent element over each control on the canvas, so that a screen reader can find it and activate it. */
final class PageControls {
    private final HTMLElement parent = Dom.element("controls");
    private final List<HTMLElement> elements = new ArrayList<>();
    private final GuiInput input;
    private final Messages messages;
    private List<Control> shown = List.of();

    PageControls(GuiInput input, Messages messages) {
        this.input = input;
        this.messages = messages;
    }

    /** Changes only the elements whose controls have changed. A text field has an element already. */
    void show(List<Control> controls) {
        List<Control> before = shown;
        shown = controls.stream()
                .filter(control -> control.role() != ControlRole.FIELD)
                .toList();
        while (elements.size() > shown.size()) {
            elements.remove(elements.size() - 1).delete();
        }
        for (int i = 0; i < shown.size(); i++) {
            if (i == elements.size()) {
                elements.add(create(i));
            }
            if (i >= before.size() || !looksSame(before.get(i), shown.get(i))) {
                describe(elements.get(i), shown.get(i));
            }
        }
    }

    private HTMLElement create(int index) {
        HTMLElement element = HTMLDocument.current().createElement("button");
        element.setTabIndex(-1);
        element.addEventListener("click", (Event click) -> {
            messages.clear();
            Dom.focusGui();
            input.activate(shown.get(index));
        });
        parent.appendChild(element);
        return element;
    }

    // Clicks are left out, because the editor makes its actions anew for each picture.
    private static boolean looksSame(Control one, Control other) {
        return one.role() == other.role()
                && one.state() == other.state()
                && one.label().equals(other.label())
                && one.box().equals(other.box());
    }

    private static void describe(HTMLElement element, Control control) {
        element.setAttribute("role", control.role().name().toLowerCase(Locale.ROOT));
        element.setAttribute("aria-label", control.label());
        element.setAttribute("aria-current", String.valueOf(control.state() == ControlState.CHOSEN));
        element.setAttribute("aria-disabled", String.valueOf(control.state() == ControlState.DISABLED));
        if (control.role() == ControlRole.BUTTON) {
            element.removeAttribute("aria-checked");
        } else {
            element.setAttribute("aria-checked", String.valueOf(control.state() == ControlState.ON));
        }
        Dom.place(element, control.box());
    }
}
