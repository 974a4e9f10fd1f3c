package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.device.Buttons;
import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.GuiInput;
import deadwater.gui.InputQueue;
import deadwater.gui.TouchInput;
import deadwater.gui.View;
import deadwater.gui.draw.Box;
import deadwater.gui.editor.EditorHost;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.web.work.BrowserStore;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;

/** Hosts a {@link Gui} on the page's canvas, and is the game's frontend. */
final class PageGui implements Gui.GuiHost, EditorHost, Frontend {
    private static final String VIEW_FILE = ".view";
    private static final int STILL_FRAME_MILLIS = 1_000;

    /** What the page gives its gui. {@code wake} has the game tick before the next frame. */
    record PageServices(Address address, BrowserStore store, Supplier<@Nullable OnShow> onShow, Runnable wake) {}

    private final Map<LevelLabel, PageField> fields = new EnumMap<>(LevelLabel.class);
    private final InputQueue queue = new InputQueue();
    private final Clipboard clipboard = new Clipboard(this::take);
    private final EmulatedPanel panel;
    private final boolean kiosk;
    private final Messages messages;
    private final PageServices page;
    private final Narrator narrator;
    private final Sharing sharing;
    private final Gui gui;
    private final GuiInput input;
    private final PageCanvas canvas;
    private final PageControls controls;
    private Light leds;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private @Nullable Language language;
    private long shownAt;
    private boolean still;
    private boolean showedPanel;

    PageGui(EmulatedPanel panel, boolean kiosk, Messages messages, PageServices page) {
        this.panel = panel;
        this.kiosk = kiosk;
        this.messages = messages;
        this.page = page;
        narrator = new Narrator(messages);
        sharing = new Sharing(page.address(), page.onShow(), clipboard, messages);
        leds = panel.light().copy();
        EditorPane editor = new EditorPane(this, this::ask);
        for (LevelLabel label : LevelLabel.values()) {
            PageField field = new PageField(label);
            field.reportTo(editor);
            fields.put(label, field);
        }
        gui = new Gui(leds, this, editor);
        input = new GuiInput(gui, this);
        canvas = new PageCanvas(gui, this::afterPainting);
        controls = new PageControls(gui, input, canvas, this::ask, messages);
    }

    /** @param view the one that the address asks for */
    void listen(View view) {
        new PageKeys(input, controls, narrator, messages).listen();
        new PagePointers(input, new TouchInput(gui, input), messages).listen();
        followLanguage();
        canvas.listen();
        Dom.follow("(pointer: coarse)", gui::suitFingers);
        gui.setView(
                view,
                View.named(Objects.requireNonNullElse(page.store().text(VIEW_FILE), ""))
                        .orElse(View.AUTO));
    }

    /** For the first picture, which should be ready before the next frame begins. */
    void paintNow() {
        canvas.paint();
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

    Sharing sharing() {
        return sharing;
    }

    Narrator narrator() {
        return narrator;
    }

    /** A new object whenever the game has shown something else. */
    ScreenCopy screen() {
        return screen;
    }

    void usePad(int pressed) {
        messages.clear();
        input.padPressed(pressed);
    }

    /** Stops the bobbing and the blinking of the large pane, or lets them go on. */
    void keepStill(boolean wanted) {
        still = wanted;
    }

    /** Plays what was pasted or dropped, or says why not. */
    void take(String text) {
        if (kiosk) {
            return;
        }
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
        boolean changed = !next.equals(screen);
        if (changed || (gui.isMoving() && isIdleFrameDue())) {
            shownAt = millis();
            gui.show(next, still ? 0 : motionMillis);
        }
        if (changed) {
            followLanguage();
            screen = next;
            narrator.follow(next);
        }
        narrator.followRefusals(animation);
    }

    private void followLanguage() {
        if (!Language.current().equals(language)) {
            language = Language.current();
            Dom.fillTexts();
        }
    }

    // With nothing to draw, the gui still has to learn that its motion has come to rest.
    private boolean isIdleFrameDue() {
        long since = millis() - shownAt;
        return since >= STILL_FRAME_MILLIS || (!still && Gui.isIdleFrameDue(since, leds));
    }

    @Override
    public boolean isResting() {
        return !gui.isMoving() && !gui.showsLeds();
    }

    @Override
    public boolean canShare() {
        return true;
    }

    @Override
    public boolean showsPanel() {
        return gui.showsLeds();
    }

    @Override
    public void startVisit() {
        gui.startVisit();
    }

    private void afterPainting() {
        controls.show(gui.controls());
        narrator.speak(gui.spoken());
        // The editor's pane shows its own sentences in place of the caption.
        messages.followScreen(gui.editorOnShow() == null ? Stream.of(screen.caption()) : gui.spoken().stream());
        Dom.element("stage").setClassName(gui.editorOnShow() == null ? "" : "editing");
        if (showedPanel != showsPanel()) {
            // The settings differ by view, and a resting game would take a second to notice.
            showedPanel = showsPanel();
            page.wake().run();
        }
    }

    @Override
    public @Nullable Request takeRequest() {
        return queue.takeRequest();
    }

    @Override
    public void hold(int buttons) {
        queue.hold(buttons);
        page.wake().run();
    }

    @Override
    public void ask(Request request) {
        queue.ask(request);
        page.wake().run();
    }

    @Override
    public void repaint(Box area) {
        canvas.repaint(area);
    }

    @Override
    public long millis() {
        return (long) Performance.now();
    }

    @Override
    public boolean isKiosk() {
        return kiosk;
    }

    @Override
    public void rememberView(View view) {
        try {
            page.store().write(VIEW_FILE, view.word());
        } catch (IOException refused) {
            // The view is one tap away at the next visit, and the page says when work is not being saved.
        }
    }

    @Override
    public void toggleFullScreen() {
        toggleFullScreen(kiosk, refusal -> messages.complain(Text.PAGE_NO_FULL_SCREEN.get()));
    }

    @Override
    public void share(String result) {
        if (!kiosk) {
            sharing.shareResult(result);
        }
    }

    @Override
    public void copy(String text) {
        clipboard.copy(text, () -> messages.tell(Text.PAGE_CLIPBOARD_COPIED.get()));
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
        PageFiles.downloadLevel(editor.draft().name(), editor.draft().text(), messages);
    }

    @Override
    public String shortcutKey() {
        return Text.KEY_ALT.get();
    }

    @JSBody(
            params = {"onlyOn", "refused"},
            script = "deadwater.toggleFullScreen(onlyOn).then(null, refused);")
    private static native void toggleFullScreen(boolean onlyOn, Dom.Callback<JSObject> refused);
}
