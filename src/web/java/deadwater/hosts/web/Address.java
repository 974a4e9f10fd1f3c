package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.text.Text;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.format.LevelFile;
import deadwater.rules.link.Link;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLOptionElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** What the page's address asks for: a panel after the {@code ?}, and a puzzle after the {@code #}. */
final class Address {
    private final Messages messages;

    Address(Messages messages) {
        this.messages = messages;
    }

    /** The panel of the config keys in the query, such as {@code ?chip=ws2812&panel=32x16}, or else the usual one. */
    Panel panel() {
        ConfigValues values = new ConfigValues();
        ConfigOrigin origin = new ConfigOrigin(ConfigLayer.FLAG, Text.TOOLBAR_IN_ADDRESS.get() + " ", 0);
        for (ConfigKey key :
                Stream.concat(Stream.of(Builds.KEY), Chips.KEYS.stream()).toList()) {
            String text = parameter(key.name());
            if (text != null) {
                values.put(new ConfigValue(key, text.strip(), origin));
            }
        }
        try {
            Builds.addLayer(values, Chips.KEYS);
            return Chips.panel(values);
        } catch (BadInput unusable) {
            messages.complain(String.valueOf(unusable.getMessage()));
            return Chips.panel(new ConfigValues());
        }
    }

    /** Lets the list of panels in the page load it again with another. */
    void offerPanels() {
        HTMLSelectElement panels = (HTMLSelectElement) Dom.element("panel");
        String query = Window.current().getLocation().getSearch();
        panels.setValue(query);
        if (panels.getSelectedIndex() < 0) {
            HTMLOptionElement typed = (HTMLOptionElement) HTMLDocument.current().createElement("option");
            typed.setText(query);
            typed.setValue(query);
            panels.appendChild(typed);
            panels.setValue(query);
        }
        panels.addEventListener(
                "change", (Event event) -> Window.current().getLocation().setSearch(panels.getValue()));
    }

    /** The puzzle that the address names. If that cannot be played, the page says why. */
    Optional<Link> link() {
        String fragment = Window.current().getLocation().getHash();
        try {
            Optional<Link> link = Link.in(fragment);
            if (link.orElse(null) instanceof Link.ToLevel to) {
                LevelFile.parse(to.source(), to.text());
            }
            return link;
        } catch (BadInput broken) {
            messages.complain(String.valueOf(broken.getMessage()));
            return Optional.empty();
        }
    }

    /** Takes the puzzle out of the address, so that a reload returns to the editor or else to the saved game. */
    @JSBody(
            params = "editing",
            script = "try { history.replaceState(editing, '', location.href.split('#')[0]); } catch (inASandbox) {}")
    static native void forgetLink(boolean editing);

    @JSBody(script = "return !!history.state;")
    static native boolean wasEditing();

    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
    private static native @Nullable String parameter(String name);
}
