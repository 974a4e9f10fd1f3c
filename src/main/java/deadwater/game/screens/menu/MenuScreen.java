package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Any menu but the map. In a list the pad moves through the items and A chooses. On a cross one push chooses. B or the
 * menu button goes back.
 */
public final class MenuScreen implements Screen {
    static final List<Prompt> LIST_PROMPTS = List.of(
            new Prompt(Input.PAD, Text.PROMPT_BROWSE),
            new Prompt(Input.A, Text.PROMPT_CHOOSE),
            new Prompt(Input.B, Text.PROMPT_BACK));
    private static final List<Prompt> CROSS_PROMPTS = List.of(
            new Prompt(Input.PAD, Text.PROMPT_CHOOSE),
            new Prompt(Input.A, Text.PROMPT_PLAY),
            new Prompt(Input.B, Text.PROMPT_BACK));

    private final String title;
    private final Speaker speaker;
    private final Destination back;
    private final Consumer<MenuScreen> contents;
    private final List<MenuEntry> entries = new ArrayList<>();
    private final List<MenuEntry> nested = new ArrayList<>();
    private boolean isNesting;
    private MenuModel.@Nullable Cross cross;
    private BooleanSupplier isStale = () -> false;
    private String toCopy = "";
    private @Nullable OnShow subject;
    private int chosen;
    private @Nullable Choice lastChoice;
    private MenuModel model;
    private MenuModel onPanel;

    private record MenuEntry(MenuItem item, Supplier<Destination> onPress, Supplier<Destination> onClick) {}

    /** The contents add the items each time that the menu comes on show, so that they say how things stand. */
    public MenuScreen(String title, Speaker speaker, Destination back, Consumer<MenuScreen> contents) {
        this.title = title;
        this.speaker = speaker;
        this.back = back;
        this.contents = contents;
        model = onPanel = new MenuModel(title, List.of(), 0, List.of());
    }

    public void add(Choice choice, Destination destination) {
        add(choice.item(), () -> destination);
    }

    public void add(MenuItem item, Supplier<Destination> action) {
        add(item, action, action);
    }

    /** A pointer can pick any nested item, so its click on a group may go straight to the likeliest. */
    void add(MenuItem item, Supplier<Destination> onPress, Supplier<Destination> onClick) {
        (isNesting ? nested : entries).add(new MenuEntry(item, onPress, onClick));
    }

    /** Adds an item that opens a list. */
    public void addGroup(Choice choice, Consumer<MenuScreen> group) {
        MenuItem item = choice.item();
        add(item, () -> new MenuScreen(item.label(), speaker, this, group));
        nest(group);
    }

    /** Lets a pointer or a script choose items from here that the pad finds one step deeper. */
    void nest(Consumer<MenuScreen> group) {
        isNesting = true;
        group.accept(this);
        isNesting = false;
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

    /** Its items are then the middle, right, left, up and down. See {@link MenuModel.Cross}. */
    public void showAsCross(String word, String status) {
        cross = new MenuModel.Cross(word, status);
        chosen = 0;
    }

    /** Adds an item by which the frontend shares a result, with the link of its level. */
    void offerResult(String result, OnShow level) {
        add(Choice.SHARE, Go.NOWHERE);
        toCopy = result;
        subject = level;
    }

    /** Has the contents add the items again as soon as this holds. */
    void refreshWhen(BooleanSupplier condition) {
        isStale = condition;
    }

    /** Sets the item that a list first opens on. After that it opens on the item that it was left on. */
    public MenuScreen startingAt(int index) {
        chosen = index;
        return this;
    }

    @Override
    public void enter(long now) {
        entries.clear();
        nested.clear();
        isStale = () -> false;
        contents.accept(this);
        moveTo(Math.min(chosen, entries.size() - 1));
    }

    private void moveTo(int index) {
        chosen = index;
        model = new MenuModel(title, itemsOf(entries), chosen, List.of(), itemsOf(nested), cross, toCopy);
        onPanel = model.legible();
    }

    private static List<MenuItem> itemsOf(List<MenuEntry> entries) {
        return entries.stream().map(MenuEntry::item).toList();
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (isStale.getAsBoolean()) {
            enter(now);
        }
        if (presses.justPressed(Button.A)) {
            return choose(entries.get(chosen), false);
        }
        if (presses.wantsBack()) {
            return back;
        }
        if (cross != null) {
            return push(presses.pressedDirection());
        }
        if (presses.browse() != 0) {
            moveTo(Math.floorMod(chosen + presses.browse(), entries.size()));
            speaker.play(Sound.STEP);
        }
        return Go.NOWHERE;
    }

    private Destination push(@Nullable Move move) {
        for (int i = 0; move != null && i < entries.size(); i++) {
            if (model.pushFor(i) == move) {
                return choose(entries.get(i), false);
            }
        }
        return Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.ChooseItem item && item.index() >= 0) {
            if (item.index() < entries.size()) {
                moveTo(item.index());
                return choose(entries.get(chosen), true);
            }
            if (item.index() < entries.size() + nested.size()) {
                return choose(nested.get(item.index() - entries.size()), true);
            }
        }
        if (request instanceof Request.BrowseTo item) {
            moveTo(Math.floorMod(item.index(), entries.size()));
        }
        return Go.NOWHERE;
    }

    private Destination choose(MenuEntry entry, boolean isClick) {
        speaker.play(Sound.SELECT);
        lastChoice = entry.item().choice();
        return (isClick ? entry.onClick() : entry.onPress()).get();
    }

    public @Nullable Choice lastChoice() {
        return lastChoice;
    }

    /** Where an item leads, with no sound. A menu that has no such item leads to itself. */
    public Destination follow(Choice choice) {
        enter(0);
        int index = model.indexOf(choice);
        if (index < 0) {
            return this;
        }
        lastChoice = choice;
        return (index < entries.size() ? entries.get(index) : nested.get(index - entries.size()))
                .onPress()
                .get();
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
        return subject == null && back instanceof Screen under ? under.onShow() : subject;
    }

    @Override
    public MenuModel content() {
        return model;
    }

    @Override
    public String caption() {
        return model.chosenItem().caption();
    }

    @Override
    public List<Prompt> prompts() {
        return cross == null ? LIST_PROMPTS : CROSS_PROMPTS;
    }
}
