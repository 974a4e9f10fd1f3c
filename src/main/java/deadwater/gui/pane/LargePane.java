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
import java.util.Optional;

/** The large pane. It picks the drawing that suits what the game is showing. */
public final class LargePane {
    private final BubbleView bubbles = new BubbleView();
    private final LevelMap map = new LevelMap();
    private final Backdrop background = new Backdrop();

    /** Scrolls the map, if it has more rows than fit. */
    public void scroll(int rows) {
        map.scroll(rows);
    }

    /** The least width and height at which a screen is still whole. On a phone, the less it is the larger all is drawn. */
    public static int leastSide(ScreenCopy screen, Box window) {
        Content content = screen.content();
        if (content instanceof MenuModel menu) {
            // A tablet has room for the whole map.
            boolean isWholeMap = !menu.map().isEmpty() && Math.min(window.width(), window.height()) >= PanePainter.SIDE;
            return isWholeMap ? PanePainter.SIDE : 440;
        }
        if (showsBoard(screen)) {
            return 440;
        }
        if (content instanceof Content.Result) {
            return 480;
        }
        boolean isSmallCard = content instanceof Content.Digits
                || content instanceof Content.Gauge
                || content instanceof Content.Notice;
        return isSmallCard ? 560 : PanePainter.SIDE;
    }

    public void paint(PanePainter pane, ScreenCopy screen, double seconds) {
        for (Prompt prompt : screen.prompts()) {
            if (prompt.control() == Prompt.Input.ANY) {
                pane.targets().add(Control.button(prompt.verb(), pane.area(), new Click.Press(KeyAction.A)));
            }
        }
        Content content = screen.content();
        BoardCopy board = screen.board();
        if (content instanceof MenuModel menu && !menu.map().isEmpty()) {
            map.draw(pane, menu);
        } else if (board != null && showsBoard(screen)) {
            paintBoard(pane, screen, board, seconds);
        } else if (content instanceof Content.Finish finish) {
            pane.backdrop(background, Content.Finish.class, still -> still.water(Scenery.OPEN_SEA));
            FinishView.draw(pane, finish, seconds);
        } else if (content instanceof Content.Plain) {
            CastView.draw(pane, background, seconds);
        } else {
            boolean concernsBoard = content instanceof MenuModel || content instanceof Content.Result;
            paintBackground(pane, concernsBoard ? Optional.ofNullable(board) : Optional.empty());
            new Cards(pane, screen).draw();
        }
    }

    /** The list of keys, in place of the game. A click anywhere closes it. */
    public void paintKeyList(PanePainter pane, boolean forFingers, boolean inKiosk) {
        paintBackground(pane, Optional.empty());
        pane.targets().add(Control.button(Text.KEY_LIST_CLOSE.get(), pane.area(), new Click.Press(KeyAction.HELP)));
        KeyList.draw(pane, forFingers, inKiosk);
    }

    private static boolean showsBoard(ScreenCopy screen) {
        Content content = screen.content();
        return screen.board() != null
                && (content instanceof Content.Plain || content instanceof Content.Notice || screen.isSteered());
    }

    private void paintBoard(PanePainter pane, ScreenCopy screen, BoardCopy board, double seconds) {
        bubbles.paint(pane, board, seconds);
        if (screen.isSteered()) {
            BubbleView.addCells(pane, board);
        } else if (screen.content() == Content.Plain.LAB) {
            BubbleView.addCells(pane, board);
            BubbleView.paintLabButtons(pane);
        }
        if (screen.content() instanceof Content.Practice lesson) {
            new Cards(pane, screen).banner(lesson.notice());
        } else if (screen.content() instanceof Content.Notice notice) {
            new Cards(pane, screen).banner(notice);
        }
    }

    /** Dark water, with the paused level faintly visible in it. */
    private void paintBackground(PanePainter pane, Optional<BoardCopy> board) {
        pane.backdrop(background, board, still -> {
            still.water(Scenery.OPEN_SEA);
            board.ifPresent(paused -> BubbleView.paintBoardAlone(still, paused));
            still.dim();
        });
    }
}
