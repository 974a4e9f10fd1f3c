package deadwater.hosts.web;

import deadwater.gui.GuiInput;
import deadwater.gui.TouchInput;
import deadwater.gui.draw.Point;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/**
 * Passes mouse events to {@link GuiInput}, and those of fingers and pens to {@link TouchInput}. It listens round both
 * the canvas and the elements that lie over it, so a drag or a hold may start on a control.
 */
final class PagePointers {
    private static final int PIXELS_TO_A_LINE = 20;

    private interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }

    private final HTMLElement stage = Dom.element("stage");
    private final GuiInput input;
    private final TouchInput fingers;
    private final Messages messages;
    private boolean mouseIsDown;
    private boolean pressWasPassedOn;

    PagePointers(GuiInput input, TouchInput fingers, Messages messages) {
        this.input = input;
        this.fingers = fingers;
        this.messages = messages;
    }

    void listen() {
        onFinger("pointerdown", event -> {
            begin();
            // The control under the finger may scroll away.
            capture(stage, event.getPointerId());
            fingers.down(event.getPointerId(), pixel(event));
        });
        onFinger("pointermove", event -> fingers.move(event.getPointerId(), pixel(event)));
        onFinger("pointerup", event -> fingers.up(event.getPointerId(), pixel(event)));
        onFinger("pointercancel", event -> fingers.cancel(event.getPointerId()));

        // Only mouse events count the clicks. A drag goes on when it leaves the canvas.
        stage.addEventListener("mousedown", (MouseEvent event) -> press(event));
        Window.current().addEventListener("mousemove", (MouseEvent event) -> move(event));
        Window.current().addEventListener("mouseup", (MouseEvent event) -> release(event));
        Window.current().addEventListener("pointerdown", (Event event) -> pressWasPassedOn = false, true);
        Window.current().addEventListener("click", (MouseEvent event) -> dropRepeatedClick(event), true);
        stage.addEventListener("mouseleave", (Event event) -> input.pointerLeft());
        stage.addEventListener("contextmenu", (Event event) -> event.preventDefault());
        stage.addEventListener("wheel", (WheelEvent event) -> turnWheel(event));
    }

    private void onFinger(String type, Consumer<PointerEvent> listener) {
        stage.addEventListener(type, (PointerEvent event) -> {
            if (!event.getPointerType().equals("mouse")) {
                // Or the browser would follow a tap with a mouse's click.
                event.preventDefault();
                listener.accept(event);
            }
        });
    }

    /**
     * A press has done its work already, and its click would land on whatever that has opened. The click of a key or a
     * screen reader goes on to its control.
     */
    private void dropRepeatedClick(MouseEvent click) {
        if (pressWasPassedOn && click.getDetail() > 0) {
            click.stopPropagation();
            click.preventDefault();
        }
    }

    private void begin() {
        pressWasPassedOn = true;
        messages.clear();
        Dom.focusGui();
    }

    private void press(MouseEvent event) {
        // The click may give the keyboard to a text field, and the browser would take it back.
        event.preventDefault();
        if (event.getDetail() == 0) {
            // A screen reader has made it up, and its click follows.
            pressWasPassedOn = false;
        } else if (event.getButton() == MouseEvent.LEFT_BUTTON || event.getButton() == MouseEvent.RIGHT_BUTTON) {
            begin();
            mouseIsDown = true;
            input.press(pixel(event), event.getButton() == MouseEvent.RIGHT_BUTTON, event.getDetail());
        }
    }

    private void move(MouseEvent event) {
        if (mouseIsDown) {
            input.drag(pixel(event));
        } else if (isInside(event, stage)) {
            stage.getStyle().setProperty("cursor", input.hover(pixel(event)) ? "pointer" : "default");
        }
    }

    private void release(MouseEvent event) {
        if (mouseIsDown) {
            mouseIsDown = false;
            input.release(pixel(event));
        }
    }

    private void turnWheel(WheelEvent event) {
        // With Ctrl, the wheel zooms the page.
        if (!event.getCtrlKey()) {
            boolean inPixels = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL;
            input.scrollBy(event.getDeltaY() * (inPixels ? 1 : PIXELS_TO_A_LINE));
        }
    }

    private Point pixel(MouseEvent event) {
        TextRectangle area = stage.getBoundingClientRect();
        return new Point(event.getClientX() - area.getLeft(), event.getClientY() - area.getTop());
    }

    @JSBody(
            params = {"event", "element"},
            script = "return event.composedPath().includes(element);")
    private static native boolean isInside(Event event, HTMLElement element);

    @JSBody(
            params = {"element", "id"},
            script = "try { element.setPointerCapture(id); } catch (alreadyUp) {}")
    private static native void capture(HTMLElement element, int id);
}
