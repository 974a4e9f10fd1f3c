package deadwater.gui;

import deadwater.Panels;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.Request;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.editor.EditorHost;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.pane.Control;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A {@link Gui} with no window, whose host records what the game would be told. */
public final class HeadlessGui implements Gui.GuiHost, EditorHost {
    public final List<Object> told = new ArrayList<>();
    public final List<Box> repainted = new ArrayList<>();
    public boolean kiosk;
    public long now;
    public final Gui gui = new Gui(Panels.emulated().light().copy(), this, new EditorPane(this, this::ask));
    public final GuiInput input = new GuiInput(gui, this);

    /** Paints a screen, and returns its controls' labels and what was written. A backdrop is written only when it changes. */
    public Set<String> show(ScreenCopy screen) {
        TextPlaces surface = TextPlaces.unwrapped();
        gui.show(screen, 0);
        gui.paint(surface);
        Set<String> shown = new LinkedHashSet<>(surface.words());
        gui.controls().forEach(control -> shown.add(control.label()));
        return shown;
    }

    public Control control(String label) {
        return gui.controls().stream()
                .filter(control -> control.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no control " + label));
    }

    public Point middleOf(String label) {
        Box box = control(label).box();
        return new Point(box.centreX(), box.centreY());
    }

    public void click(String label) {
        input.press(middleOf(label), false, 1);
        input.release(middleOf(label));
    }

    @Override
    public void hold(int buttons) {
        told.add(buttons);
    }

    @Override
    public void ask(Request request) {
        told.add(request);
    }

    @Override
    public void repaint(Box area) {
        repainted.add(area);
    }

    @Override
    public boolean isKiosk() {
        return kiosk;
    }

    @Override
    public void share(String result) {
        told.add(result);
    }

    @Override
    public void rememberView(View view) {
        told.add(view);
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void toggleFullScreen() {}

    @Override
    public Field field(LevelLabel label) {
        return new Field() {
            @Override
            public void place(Box area, double letters) {}

            @Override
            public void hideField() {}

            @Override
            public void write(String text) {}

            @Override
            public void focus() {
                told.add(label);
            }

            @Override
            public void blur() {}
        };
    }

    @Override
    public void open(EditorState editor) {
        told.add("open");
    }

    @Override
    public void saveAs(EditorState editor) {
        told.add("save as");
    }

    @Override
    public void copy(String text) {
        told.add(text);
    }

    @Override
    public void paste() {
        told.add("paste");
    }
}
