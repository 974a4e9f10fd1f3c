package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.format.LevelFile;
import deadwater.rules.link.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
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
        for (ConfigKey key : Chips.KEYS) {
            String text = parameter(key.name());
            if (text != null) {
                values.put(new ConfigValue(
                        key, text.strip(), new ConfigOrigin(ConfigLayer.FLAG, "In the page's address, ", 0)));
            }
        }
        try {
            return Chips.panel(values);
        } catch (BadInput unusable) {
            messages.complain(String.valueOf(unusable.getMessage()));
            return Chips.panel(new ConfigValues());
        }
    }

    /** Lets the list of panels in the page load it again with another. */
    void offerPanels() {
        HTMLSelectElement panels = (HTMLSelectElement) Dom.element("panel");
        panels.setValue(Window.current().getLocation().getSearch());
        panels.addEventListener(
                "change", (Event event) -> Window.current().getLocation().setSearch(panels.getValue()));
    }

    /** The puzzle that the address names. If that cannot be played, the page says why. */
    Optional<Link> link() {
        String fragment = Window.current().getLocation().getHash();
        try {
            Optional<Link> link = Link.in(fragment);
            if (link.isEmpty() && fragment.length() > 1) {
                throw new BadInput("The link is cut short or mistyped: it has neither #level= nor #code=");
            }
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
