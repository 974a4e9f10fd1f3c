package deadwater.hosts.web;

import deadwater.base.text.Text;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** The clipboard. Where the browser keeps it from a page, as in a frame, a text box lets the user do it by hand. */
final class Clipboard {
    private final HTMLTextAreaElement box = (HTMLTextAreaElement) Dom.element("by-hand-text");
    private final Consumer<String> pasted;

    Clipboard(Consumer<String> pasted) {
        this.pasted = pasted;
        HTMLDocument.current().addEventListener("paste", (Event event) -> {
            if (!Dom.isInAForm(event) || (event.getTarget() == box && !box.isReadOnly())) {
                event.preventDefault();
                Dom.closeDialog();
                pasted.accept(textOf(event));
            }
        });
        box.addEventListener("keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter") && !event.isShiftKey() && !event.isComposing() && !box.isReadOnly()) {
                event.preventDefault();
                Dom.element("by-hand-open").click();
            }
        });
    }

    void takeTyped() {
        pasted.accept(box.getValue());
    }

    void copy(String text, Runnable copied) {
        write(text, done -> copied.run(), refusal -> byHand(Text.PAGE_BY_HAND_COPY, text));
    }

    void paste() {
        read(text -> takeOrAsk(text.stringValue()), refusal -> byHand(Text.PAGE_BY_HAND_PASTE, ""));
    }

    /** With nothing to paste, the box lets a code be typed. */
    private void takeOrAsk(String text) {
        if (text.isBlank()) {
            byHand(Text.PAGE_BY_HAND_PASTE, "");
        } else {
            pasted.accept(text);
        }
    }

    private void byHand(Text title, String text) {
        Dom.element("by-hand-title").setTextContent(title.get());
        box.setValue(text);
        box.setReadOnly(!text.isEmpty());
        Dom.element("by-hand-open").setHidden(!text.isEmpty());
        Dom.openDialog("by-hand");
        box.focus();
        box.select();
    }

    @JSBody(params = "event", script = "return event.clipboardData.getData('text/plain');")
    private static native String textOf(Event event);

    @JSBody(
            params = {"text", "done", "refused"},
            script =
                    "(navigator.clipboard ? navigator.clipboard.writeText(text) : Promise.reject()).then(done, refused);")
    private static native void write(String text, Dom.Callback<JSObject> done, Dom.Callback<JSObject> refused);

    @JSBody(
            params = {"done", "refused"},
            script = "(navigator.clipboard ? navigator.clipboard.readText() : Promise.reject()).then(done, refused);")
    private static native void read(Dom.Callback<JSString> done, Dom.Callback<JSObject> refused);
}
