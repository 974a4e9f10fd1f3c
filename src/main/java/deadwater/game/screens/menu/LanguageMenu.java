package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.LanguageSetting;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.show.Slide;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.WordCross;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;

/** The choice of a language. A kiosk's visitor gets a cross, on which one push picks theirs. */
public final class LanguageMenu extends DescribedScreen {

    private final LanguageSetting setting;
    private final Destination then;
    private final List<MenuItem> items;
    // The first language is on A, and on the arm that the others leave free.
    private final List<Move> pushes = new ArrayList<>();
    private final List<String> words;
    private final List<String> names;

    private LanguageMenu(String title, LanguageSetting setting, Destination then) {
        super(new Prompt(Input.PAD, Text.PROMPT_CHOOSE));
        this.setting = setting;
        this.then = then;
        items = itemsOf(setting);
        words = items.stream().map(MenuItem::word).toList();
        names = items.stream().map(MenuItem::label).toList();
        for (int i = 0; i < items.size(); i++) {
            pushes.add(MenuModel.ARMS.get(Math.floorMod(i - 1, items.size())));
        }
        describe(
                new MenuModel(title, items, 0, List.of(), List.of(), new MenuModel.Cross("", "")),
                String.join(", ", items.stream().map(MenuItem::label).toList()));
    }

    /** The exhibit is the title, or empty. */
    public static Screen forVisitor(String exhibit, Settings settings, Destination then) {
        return settings.language().offered().size() <= MenuModel.ARMS.size()
                ? new LanguageMenu(exhibit.isEmpty() ? Text.LANGUAGE_MENU.get() : exhibit, settings.language(), then)
                : list(settings, then, then);
    }

    /** The attract loop's invitation, followed by this choice, which a press then makes at once. */
    public Slide under(Slide invitation) {
        MenuModel model =
                new MenuModel(invitation.caption(), items, 0, List.of(), List.of(), new MenuModel.Cross("", ""));
        int millis = invitation.millis();
        return new Slide(2 * millis, invitation.caption(), model, null, (canvas, elapsed, now) -> {
            if (elapsed < millis) {
                invitation.painter().paint(canvas, elapsed, now);
            } else {
                draw(canvas, now, Tempo.LIVELY.beats(now));
            }
        });
    }

    static Screen list(Settings settings, Destination back, Destination then) {
        LanguageSetting setting = settings.language();
        return new MenuScreen(Text.LANGUAGE_MENU.get(), settings, back, menu -> {
                    for (MenuItem item : itemsOf(setting)) {
                        menu.add(item, () -> {
                            setting.choose(item.id());
                            return then;
                        });
                    }
                })
                .startingAt(setting.offered().indexOf(setting.current()));
    }

    /** Each language names itself. */
    private static List<MenuItem> itemsOf(LanguageSetting setting) {
        List<MenuItem> items = new ArrayList<>();
        for (String name : setting.offered()) {
            Language language = setting.get(name);
            String label = language.text(Text.LANGUAGE_NAME.ordinal());
            String word = language.text(Text.LANGUAGE_NAME_LED.ordinal());
            items.add(new MenuItem(Choice.LANGUAGE, name, Icon.SPEECH, word, label, label, 0));
        }
        return List.copyOf(items);
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A) || presses.wantsBack()) {
            return pick(0);
        }
        return pick(pushes.indexOf(presses.pressedDirection()));
    }

    @Override
    public Destination handle(Request request, long now) {
        return request instanceof Request.ChooseItem item ? pick(item.index()) : Go.NOWHERE;
    }

    private Destination pick(int index) {
        if (index < 0 || index >= items.size()) {
            return Go.NOWHERE;
        }
        setting.choose(items.get(index).id());
        return then;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        WordCross.draw(canvas, pushes, CardLayout.of(canvas) == CardLayout.SCREEN ? names : words, beat);
    }
}
