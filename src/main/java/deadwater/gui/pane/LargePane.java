package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
import deadwater.gui.art.Scenery;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The large pane. It picks the drawing that suits what the game is showing. */
public final class LargePane {
    // A lone button under a board is as tall as the five, so that the board does not jump when play begins.
    private static final double BAR_HEIGHT = 56;

    private final BubbleView bubbles = new BubbleView();
    private final FinishView finishView = new FinishView();
    private final LevelMap map = new LevelMap();
    private final MenuView menus = new MenuView();
    private final Backdrop background = new Backdrop();

    private @Nullable ScreenCopy lastSteered;
    private boolean planning;
    private List<Object> dockedFor = List.of();
    private double dockHeight;
    private @Nullable Box moving;

    /** The part of the last picture in which anything bobs or blinks, or null if nothing does. */
    public @Nullable Box movingArea() {
        return moving;
    }

    /** Takes every screen, painted or not, since a catch does not say which mode it came in. */
    public void follow(ScreenCopy screen) {
        if (screen.isSteered()) {
            lastSteered = screen;
            planning = screen.offers(Text.PROMPT_RUN)
                    || (planning && screen.isInPlay() && !screen.offers(Text.PROMPT_MOVE));
        } else if (!screen.offers(Text.PROMPT_GIVE_UP)) {
            lastSteered = null;
        }
    }

    public void paint(PanePainter pane, ScreenCopy screen, double seconds, PaneOptions options) {
        if (screen.prompts().stream().anyMatch(prompt -> prompt.control() == Prompt.Input.ANY)) {
            pane.targets().onAnyClick(new Click.Press(KeyAction.A));
        }
        Content content = screen.content();
        BoardCopy board = screen.board();
        moving = null;
        if (board != null && showsBoard(screen)) {
            paintBoard(pane, screen, board, seconds, options);
        } else if (content instanceof Content.Finish
                || content instanceof Content.Plain
                || content instanceof Content.Result
                || (content instanceof MenuModel menu && MenuView.greetsVisitor(menu))) {
            paintScene(pane, screen, seconds, options);
        } else {
            paintCard(pane, screen, options);
        }
    }

    /** The list of keys, in place of the game. A click anywhere closes it. */
    public void paintKeyList(PanePainter pane, PaneOptions options) {
        moving = null;
        paintBackground(pane);
        pane.targets().onAnyClick(new Click.Press(KeyAction.HELP));
        KeyList.draw(pane, options);
    }

    /** The caption alone, to go with the handheld. */
    public void paintCaption(PanePainter pane, ScreenCopy screen, PaneOptions options) {
        moving = null;
        Column column = new Column(pane, pane.width(), 640);
        PlayControls.addMessage(pane, column, List.of(), screen.caption(), "", options.viewSwitch());
        column.draw(pane, pane.area(), 0.5);
    }

    private static boolean showsBoard(ScreenCopy screen) {
        Content content = screen.content();
        return screen.isSteered()
                || content instanceof Content.Result
                || (content instanceof Content.Notice && !interrupts(screen))
                || (content instanceof Content.Plain && content != Content.Plain.TITLE);
    }

    /** Whether a notice is about the device and not the level, and so must not be overlooked under a board. */
    private static boolean interrupts(ScreenCopy screen) {
        return screen.prompts().isEmpty()
                || screen.offers(Text.PROMPT_GO_ON_PLAYING)
                || screen.offers(Text.PROMPT_WAKE);
    }

    private void paintBoard(PanePainter pane, ScreenCopy screen, BoardCopy board, double seconds, PaneOptions options) {
        Content content = screen.content();
        Column column = Dock.column(pane);
        boolean takesClicks = screen.isSteered() || content == Content.Plain.LAB;
        if (content instanceof Content.Result result) {
            ResultSheet.addTo(column, pane, screen, result, options);
        } else if (takesClicks) {
            new PlayControls(pane, screen, board, options, planning).addTo(column, "");
        } else if (lastSteered != null) {
            // The wait for a hint is mostly too short for other buttons to be more than a flash.
            new PlayControls(pane, lastSteered, board, options, planning).addTo(column, screen.caption());
        } else {
            PlayControls.addMessage(pane, column, List.of(), screen.caption(), "", options.viewSwitch());
            addPromptButtons(column, screen);
        }
        Dock dock = Dock.of(
                pane,
                steadied(column.height(), List.of(board.level(), screen.identity(), pane.area(), options.namesKeys())));
        String name = board.level().name();
        boolean isNamedBelow = !takesClicks
                && lastSteered == null
                && !name.isEmpty()
                && screen.caption().contains(name);
        double leastRows =
                Dock.isBeside(pane) ? new PlayControls(pane, screen, board, options, planning).leastHeight() : 0;
        boolean needsRoom = content == Content.Plain.LAB && bubbles.crampsNumbers(pane, board, dock, leastRows);
        if (content instanceof Content.Practice || content instanceof Content.Result || isNamedBelow || needsRoom) {
            bubbles.paintBare(pane, board, seconds, dock.room());
            dock.shade(pane);
        } else {
            bubbles.paint(pane, board, seconds, dock, leastRows, column.height());
        }
        if (takesClicks) {
            bubbles.addCells(pane);
        }
        // The rows stand on the floor, so that a longer text moves no button.
        column.draw(pane, dock.area(), 1);
        moving = dock.room();
    }

    /** A dock that has once grown for a long sentence stays so, or the board would jump with every turn. */
    private double steadied(double height, List<Object> subject) {
        dockHeight = subject.equals(dockedFor) ? Math.max(dockHeight, height) : height;
        dockedFor = subject;
        return dockHeight;
    }

    private void paintScene(PanePainter pane, ScreenCopy screen, double seconds, PaneOptions options) {
        Column column = Dock.column(pane);
        if (screen.content() instanceof Content.Result result) {
            ResultSheet.addTo(column, pane, screen, result, options);
        } else if (screen.content() instanceof MenuModel menu) {
            pane.targets().say(headline(screen));
            column.buttons(MenuView.armButtons(menu), false);
        } else {
            addPromptButtons(column, screen);
        }
        Dock dock = Dock.of(pane, steadied(column.height(), List.of(screen.identity(), pane.area())));
        if (screen.content() instanceof Content.Finish finish) {
            pane.backdrop(background, Content.Finish.class, still -> still.water(Scenery.OPEN_SEA));
            finishView.draw(pane, finish, seconds, dock.room());
        } else {
            CastView.draw(pane, background, headline(screen), seconds, dock.room());
        }
        if (screen.content() instanceof Content.Result || screen.content() instanceof MenuModel) {
            // Plain buttons have the water's own colour.
            dock.draw(pane, column, 0.5);
        } else {
            // With no shade behind it, a button beside the picture would seem to stick to the edge.
            column.draw(pane, dock.area().moved(Dock.isBeside(pane) ? -Column.MARGIN : 0, 0), 0.5);
        }
        moving = pane.area();
    }

    /** Such as an exhibit's title or its invitation. The logo and the buttons say the usual words already. */
    private static String headline(ScreenCopy screen) {
        String words = screen.content() instanceof MenuModel menu
                ? menu.title()
                : screen.content() instanceof Content.Plain ? screen.caption() : "";
        return words.equals(Text.IDLE_TITLE.get()) || words.equals(Text.LANGUAGE_MENU.get()) ? "" : words;
    }

    private static void addPromptButtons(Column column, ScreenCopy screen) {
        List<PushButton> buttons = Cards.promptButtons(screen);
        if (buttons.size() == 1) {
            column.addRow(buttons, false, BAR_HEIGHT);
        } else {
            column.buttons(buttons, false);
        }
    }

    private void paintCard(PanePainter pane, ScreenCopy screen, PaneOptions options) {
        Content content = screen.content();
        if (content instanceof MenuModel menu && !menu.map().isEmpty()) {
            map.draw(pane, menu);
        } else {
            paintBackground(pane);
            Cards cards = new Cards(pane, screen);
            if (content instanceof MenuModel menu) {
                menus.draw(pane, menu, options);
            } else if (content instanceof Content.Calendar calendar) {
                new CalendarView(pane, calendar, !options.isKiosk()).draw();
            } else if (content instanceof Content.Digits code) {
                cards.code(code);
            } else if (content instanceof Content.Gauge gauge) {
                cards.gauge(gauge);
            } else if (content instanceof Content.Notice notice) {
                cards.notice(notice);
            }
        }
        PushButton viewSwitch = options.viewSwitch();
        if (viewSwitch != null && !(content instanceof Content.Notice)) {
            viewSwitch.withFace("").draw(pane, pane.corner(true));
        }
    }

    private void paintBackground(PanePainter pane) {
        pane.backdrop(background, Scenery.OPEN_SEA, still -> {
            still.water(Scenery.OPEN_SEA);
            still.dim();
        });
    }
}
