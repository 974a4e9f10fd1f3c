package deadwater.hosts.web;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** The page's elements, and the few calls that TeaVM's own description of a browser lacks. */
public final class Dom {
    /** A JavaScript function of one value. */
    @JSFunctor
    interface Callback<T extends JSObject> extends JSObject {
        void accept(T value);
    }

    private Dom() {}

    static HTMLElement element(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    static void onClick(String id, Runnable action) {
        element(id).addEventListener("click", (Event click) -> action.run());
    }

    /** Sets the texts that page.html names in its data attributes. Call it again when the language changes. */
    static void fillTexts() {
        for (String target : List.of("text", "title", "aria-label", "lang")) {
            NodeList<? extends HTMLElement> elements = HTMLDocument.current().querySelectorAll("[data-" + target + "]");
            for (int i = 0; i < elements.getLength(); i++) {
                HTMLElement element = elements.get(i);
                String text =
                        Text.valueOf(element.getAttribute("data-" + target)).get();
                if (target.equals("text")) {
                    element.setTextContent(text);
                } else {
                    element.setAttribute(target, text);
                }
            }
        }
    }

    /** Lays an element over an area of the canvas. */
    static void place(HTMLElement element, Box area) {
        element.getStyle().setProperty("left", area.left() + "px");
        element.getStyle().setProperty("top", area.top() + "px");
        element.getStyle().setProperty("width", area.width() + "px");
        element.getStyle().setProperty("height", area.height() + "px");
    }

    /** Tells whether a media query holds, now and whenever that changes. */
    static void follow(String query, Consumer<Boolean> listener) {
        EventTarget media = matchMedia(query);
        media.addEventListener("change", (Event change) -> listener.accept(matches(media)));
        listener.accept(matches(media));
    }

    @JSBody(script = "return window.top !== window;")
    static native boolean isFramed();

    /** An iPhone has none, and a frame may not be allowed it. */
    @JSBody(script = "return !!document.fullscreenEnabled;")
    static native boolean hasFullScreen();

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    @JSBody(params = "event", script = "return event.target.closest('input, textarea, select, dialog') !== null;")
    static native boolean isInAForm(Event event);

    static void focusGui() {
        focus(element("game"));
    }

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    static native void focus(HTMLElement element);

    @JSBody(script = "return document.querySelector('dialog[open]') !== null;")
    static native boolean hasOpenDialog();

    /** Closes whichever dialog is open, and then opens this one. */
    static void openDialog(String id) {
        closeDialog();
        showModal(element(id));
    }

    @JSBody(script = "var open = document.querySelector('dialog[open]'); if (open) open.close();")
    static native void closeDialog();

    @JSBody(params = "dialog", script = "dialog.showModal();")
    private static native void showModal(HTMLElement dialog);

    @JSBody(params = "query", script = "return matchMedia(query);")
    private static native EventTarget matchMedia(String query);

    @JSBody(params = "media", script = "return media.matches;")
    private static native boolean matches(EventTarget media);

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
