package deadwater.game.screens.editor;

import deadwater.base.device.Canvas;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.cards.Card;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A menu of levels. Most drafts have no name, so the chosen one's card takes turns with its board. */
final class LevelListScreen implements Screen {
    private static final int BOARD_BEATS = 12;

    private final MenuScreen menu;
    private final DraftPainter painter;
    private String board = "";
    private @Nullable Level level;

    /** @param contents adds the items, and is given this screen to come back to */
    LevelListScreen(
            String title, EditorScreens screens, Destination back, int first, BiConsumer<MenuScreen, Screen> contents) {
        menu = new MenuScreen(title, screens.settings(), back, items -> contents.accept(items, this)).startingAt(first);
        painter = screens.painter();
    }

    @Override
    public void enter(long now) {
        menu.enter(now);
    }

    @Override
    public Destination update(Presses presses, long now) {
        return menu.update(presses, now);
    }

    @Override
    public Destination handle(Request request, long now) {
        return menu.handle(request, now);
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        Level chosen = chosenLevel();
        int cardBeats = Card.beatsToRead(menu.content().chosenItem().word(), "", canvas.width(), canvas.height());
        int beatOfTurn = beat % (cardBeats + BOARD_BEATS);
        if (chosen == null || beatOfTurn < cardBeats) {
            menu.draw(canvas, now, chosen == null ? beat : beatOfTurn);
        } else {
            painter.board(canvas, chosen, chosen.start(), now);
        }
    }

    private @Nullable Level chosenLevel() {
        String text = menu.content().chosenItem().board();
        if (!text.equals(board)) {
            board = text;
            level = text.isEmpty() ? null : LevelFile.parseUnchecked("the list", text);
        }
        return level;
    }

    @Override
    public @Nullable AnimatedBoard animation() {
        Level chosen = chosenLevel();
        return chosen == null ? null : painter.animation(chosen);
    }

    @Override
    public @Nullable OnShow onShow() {
        MenuItem item = menu.content().chosenItem();
        return item.board().isEmpty() ? null : new OnShow.Viewed(item.label(), item::board);
    }

    @Override
    public Content content() {
        return menu.content();
    }

    @Override
    public String caption() {
        return menu.caption();
    }

    @Override
    public List<Prompt> prompts() {
        return menu.prompts();
    }

    @Override
    public boolean holdsWork() {
        return true;
    }
}
