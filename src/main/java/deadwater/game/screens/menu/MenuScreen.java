package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Any menu: the pad moves through its items, A chooses, and B or the menu button goes back. */
public final class MenuScreen extends DescribedScreen {

    private final String title;
    private final Speaker speaker;
    private final Destination back;
    private final Consumer<MenuScreen> contents;
    private final List<MenuItem> items = new ArrayList<>();
    private final List<Supplier<Destination>> actions = new ArrayList<>();
    private List<MapWorld> map = List.of();
    private int chosen;
    private MenuModel model;
    private MenuModel onPanel;

    /** The contents add the items each time that the menu comes on show, so that they say how things stand. */
    public MenuScreen(String title, Speaker speaker, Destination back, Consumer<MenuScreen> contents) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_BROWSE),
                new Prompt(Input.A, Text.PROMPT_CHOOSE),
                new Prompt(Input.B, Text.PROMPT_BACK));
        this.title = title;
        this.speaker = speaker;
        this.back = back;
        this.contents = contents;
        model = onPanel = new MenuModel(title, List.of(), 0, map);
    }

    public void add(Choice choice, Destination destination) {
        add(choice.item(), () -> destination);
    }

    public void add(MenuItem item, Supplier<Destination> action) {
        items.add(item);
        actions.add(action);
    }

    /** Adds an item that asks before it goes there. */
    public void addConfirmed(Choice choice, Text consequence, Destination destination) {
        add(choice, question(choice, consequence, () -> destination));
    }

    MenuScreen question(Choice choice, Text consequence, Supplier<Destination> action) {
        return question(choice.item(), consequence.get(), speaker, this, action);
    }

    /** "No" comes first, so that a double press does no harm. */
    public static MenuScreen question(
            MenuItem item, String consequence, Speaker speaker, Destination back, Supplier<Destination> action) {
        return new MenuScreen(Text.MENU_QUESTION.with(item.label()), speaker, back, question -> {
            question.add(Choice.NO.item().captioned(Text.MENU_QUESTION_NO.with(consequence)), () -> back);
            question.add(Choice.YES.item().withIcon(item.icon()).captioned(consequence), action);
        });
    }

    void showMap(List<MapWorld> worlds) {
        map = worlds;
    }

    /** Sets the item that the menu first opens on. After that it opens on the item that it was left on. */
    public MenuScreen startingAt(int index) {
        chosen = index;
        return this;
    }

    @Override
    public void enter(long now) {
        items.clear();
        actions.clear();
        contents.accept(this);
        moveTo(Math.min(chosen, items.size() - 1));
    }

    private void moveTo(int index) {
        chosen = index;
        model = new MenuModel(title, List.copyOf(items), chosen, map);
        onPanel = model.legible();
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A)) {
            return choose();
        }
        if (presses.wantsBack()) {
            return back;
        }
        if (presses.browse() != 0) {
            moveTo(Math.floorMod(chosen + presses.browse(), items.size()));
            speaker.play(Sound.STEP);
        }
        return Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.ChooseItem item && item.index() >= 0 && item.index() < items.size()) {
            moveTo(item.index());
            return choose();
        }
        if (request instanceof Request.BrowseTo item) {
            moveTo(Math.floorMod(item.index(), items.size()));
        }
        return Go.NOWHERE;
    }

    private Destination choose() {
        speaker.play(Sound.SELECT);
        return actions.get(chosen).get();
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        MenuPainter.draw(canvas, onPanel, beat);
    }

    /** The board of the screen that the menu was opened from lies behind it. */
    @Override
    public @Nullable AnimatedBoard animation() {
        return back instanceof Screen under ? under.animation() : null;
    }

    @Override
    public @Nullable OnShow onShow() {
        if (map.isEmpty()) {
            return back instanceof Screen under ? under.onShow() : null;
        }
        MenuItem item = model.chosenItem();
        for (MapWorld world : map) {
            for (MapWorld.MapLevel level : world.levels()) {
                if (item.choice() == Choice.STAGE && level.stage().id().equals(item.id())) {
                    return new OnShow.Viewed(
                            item.label(), () -> LevelFile.format(level.stage().level()));
                }
            }
        }
        return null;
    }

    @Override
    public MenuModel content() {
        return model;
    }

    @Override
    public String caption() {
        return model.chosenItem().caption();
    }
}
