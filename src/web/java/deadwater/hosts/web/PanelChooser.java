package deadwater.hosts.web;

import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLOptionElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The list of panels under Options. Another panel needs the page loaded again, so arrows only look through the list. */
final class PanelChooser {
    private final HTMLSelectElement list = (HTMLSelectElement) Dom.element("panel");
    private final Address address;
    private final PageHistory history;
    private boolean browsing;

    PanelChooser(Address address, PageHistory history) {
        this.address = address;
        this.history = history;
    }

    void listen() {
        list.setValue(address.panel());
        if (list.getSelectedIndex() < 0) {
            HTMLOptionElement typed = (HTMLOptionElement) HTMLDocument.current().createElement("option");
            typed.setText(address.panel());
            typed.setValue(address.panel());
            list.appendChild(typed);
            list.setValue(address.panel());
        }
        list.addEventListener("pointerdown", (Event event) -> browsing = false);
        list.addEventListener("keyup", (Event event) -> browsing = false);
        list.addEventListener("keydown", (KeyboardEvent event) -> {
            browsing = !event.getKey().equals("Enter") && !event.getKey().equals(" ");
            if (event.getKey().equals("Enter")) {
                choose();
            }
        });
        list.addEventListener("change", (Event event) -> {
            if (!browsing) {
                choose();
            }
        });
        Dom.onClick("more-dialog-close", this::choose);
        Dom.element("more-dialog").addEventListener("close", (Event event) -> list.setValue(address.panel()));
    }

    private void choose() {
        if (!list.getValue().equals(address.panel())) {
            history.reloadAt(address.withPanel(list.getValue()));
        }
    }
}
