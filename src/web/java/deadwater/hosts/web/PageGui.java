package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.device.Buttons;
import deadwater.base.text.Text;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.Content;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.GuiInput;
import deadwater.gui.InputQueue;
import deadwater.gui.TouchInput;
import deadwater.gui.draw.Box;
import deadwater.gui.editor.EditorHost;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Hosts a {@link Gui} on the page's canvas, and is the game's frontend. It paints only what has changed. */
final class PageGui implements Gui.GuiHost, EditorHost, Frontend {
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.element("game");
    private final Map<LevelLabel, PageField> fields = new EnumMap<>(LevelLabel.class);
    private final InputQueue queue = new InputQueue();
    private final Set<Box> damage = new HashSet<>();
    private final Clipboard clipboard = new Clipboard(this::take);
    private final EmulatedPanel panel;
    private final Messages messages;
    private final Runnable wake;
    private final Gui gui;
    private final GuiInput input;
    private final PageControls controls;
    private CanvasSurface surface = new CanvasSurface(canvas, 1, 1);
    private double density = 1;
    private Light leds;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private long watchedAt;
    private boolean still;

    /** @param wake has the game tick soon */
    PageGui(EmulatedPanel panel, Messages messages, Runnable wake) {
        this.panel = panel;
        this.messages = messages;
        this.wake = wake;
        leds = panel.light().copy();
        EditorPane editor = new EditorPane(this, this::ask);
        for (LevelLabel label : LevelLabel.values()) {
            PageField field = new PageField(label);
            field.reportTo(editor);
            fields.put(label, field);
        }
        gui = new Gui(leds, this, editor);
        input = new GuiInput(gui, this);
        controls = new PageControls(input, this::ask, messages);
        Dom.fillTexts();
    }

    void listen() {
        new PageKeys(input, controls, messages).listen();
        new PagePointers(input, new TouchInput(gui, input), messages).listen();
        Dom.follow("(pointer: coarse)", gui::suitFingers);
        Window.current().addEventListener("resize", (Event event) -> fit());
        fit();
    }

    Buttons buttons() {
        return queue;
    }

    GuiInput input() {
        return input;
    }

    Clipboard clipboard() {
        return clipboard;
    }

    @Nullable
    EditorState editor() {
        return screen.content() instanceof Content.Editing editing ? editing.editor() : null;
    }

    boolean isEditing() {
        return gui.editorOnShow() != null;
    }

    /** Stops the bobbing and the blinking of the large pane, or lets them go on. */
    void keepStill(boolean wanted) {
        still = wanted;
    }

    /** Plays what was pasted or dropped, or says why not. */
    void take(String text) {
        try {
            messages.clear();
            input.paste(text);
        } catch (BadInput unusable) {
            messages.complain(String.valueOf(unusable.getMessage()));
        }
    }

    @Override
    public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
        if (!leds.looksLike(panel.light())) {
            leds = panel.light().copy();
            gui.showLeds(leds);
        }
        ScreenCopy next = ScreenCopy.of(description, animation);
        if ((!still && Gui.isIdleFrameDue(motionMillis - watchedAt, leds)) || !next.equals(screen)) {
            screen = next;
            watchedAt = motionMillis;
            gui.show(next, still ? 0 : motionMillis);
            messages.follow(next);
            Dom.element("stage").setClassName(isEditing() ? "editing" : "");
        }
    }

    @Override
    public @Nullable Request takeRequest() {
        return queue.takeRequest();
    }

    @Override
    public void hold(int buttons) {
        queue.hold(buttons);
        wake.run();
    }

    @Override
    public void ask(Request request) {
        queue.ask(request);
        wake.run();
    }

    @Override
    public void repaint(Box area) {
        if (damage.isEmpty()) {
            Window.requestAnimationFrame(time -> paint());
        }
        double left = Math.floor(area.left() * density);
        double top = Math.floor(area.top() * density);
        damage.add(
                new Box(left, top, Math.ceil(area.right() * density) - left, Math.ceil(area.bottom() * density) - top));
    }

    private void paint() {
        List<Box> areas = List.copyOf(damage);
        damage.clear();
        surface.repair(areas, () -> {
            surface.fill(Gui.BACKGROUND, new Box(0, 0, canvas.getWidth(), canvas.getHeight()));
            surface.transformed(density, 0, 0, density, 0, 0, () -> gui.paint(surface));
        });
        controls.show(gui.controls());
    }

    /** Gives the canvas one pixel for each of the screen's, so that it is sharp. */
    private void fit() {
        density = Window.current().getDevicePixelRatio();
        int width = canvas.getClientWidth();
        int height = canvas.getClientHeight();
        surface = new CanvasSurface(canvas, (int) Math.round(width * density), (int) Math.round(height * density));
        gui.resize(width, height);
    }

    @Override
    public void toggleFullScreen() {
        toggleFullScreen(refusal -> messages.complain(Text.PAGE_NO_FULL_SCREEN.get()));
    }

    @Override
    public void copy(String text) {
        clipboard.copy(text, () -> messages.sayAloud(Text.PAGE_CLIPBOARD_COPIED.get()));
    }

    @Override
    public void paste() {
        clipboard.paste();
    }

    @Override
    public Field field(LevelLabel label) {
        return Objects.requireNonNull(fields.get(label));
    }

    @Override
    public void open(EditorState editor) {
        PageFiles.choose();
    }

    @Override
    public void saveAs(EditorState editor) {
        PageFiles.downloadLevel(editor.draft().name(), editor.draft().text());
    }

    @Override
    public String shortcutKey() {
        return Text.KEY_ALT.get();
    }

    @JSBody(params = "refused", script = "deadwater.toggleFullScreen().then(null, refused);")
    private static native void toggleFullScreen(Dom.Callback<JSObject> refused);
}
