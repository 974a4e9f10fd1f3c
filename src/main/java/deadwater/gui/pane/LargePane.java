package deadwater.gui.pane;

import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
import deadwater.gui.art.SeaArt;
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
            return !menu.map().isEmpty() && Math.min(window.width(), window.height()) >= LevelMap.WHOLE_WIDTH
                    ? LevelMap.WHOLE_WIDTH
                    : 440;
        }
        if (showsBoard(screen)) {
            return 440;
        }
        if (content instanceof Content.Result) {
            return 480;
        }
        return content instanceof Content.Digits
                        || content instanceof Content.Gauge
                        || content instanceof Content.Notice
                ? 560
                : CastView.SIDE;
    }

    public void paint(PanePainter sheet, ScreenCopy screen, double seconds) {
        if (screen.prompts().stream().anyMatch(prompt -> prompt.control() == Prompt.Input.ANY)) {
            sheet.targets().add(sheet.area(), new Click.Press(KeyAction.A));
        }
        Content content = screen.content();
        BoardCopy board = screen.board();
        if (content instanceof MenuModel menu && !menu.map().isEmpty()) {
            map.draw(sheet, menu);
        } else if (board != null && showsBoard(screen)) {
            paintBoard(sheet, screen, board, seconds);
        } else if (content instanceof Content.Finish finish) {
            background.paint(
                    sheet.pen(),
                    sheet.area(),
                    Content.Finish.class,
                    still -> SeaArt.drawWater(still, sheet.width(), sheet.height()));
            FinishView.draw(sheet, finish, seconds);
        } else if (content instanceof Content.Plain) {
            paintPoster(sheet, seconds);
        } else {
            boolean concernsBoard = content instanceof MenuModel || content instanceof Content.Result;
            paintBackground(sheet, concernsBoard ? Optional.ofNullable(board) : Optional.empty());
            new Cards(sheet, screen).draw();
        }
    }

    /** The list of keys, in place of the game. A click anywhere closes it. */
    public void paintKeyList(PanePainter sheet, boolean forFingers, boolean inKiosk) {
        paintBackground(sheet, Optional.empty());
        sheet.targets().add(sheet.area(), new Click.Press(KeyAction.HELP));
        if (forFingers) {
            KeyList.drawGestures(sheet);
        } else {
            KeyList.draw(sheet, inKiosk);
        }
    }

    private static boolean showsBoard(ScreenCopy screen) {
        Content content = screen.content();
        return screen.board() != null
                && (content instanceof Content.Plain || content instanceof Content.Notice || screen.isSteered());
    }

    private void paintBoard(PanePainter sheet, ScreenCopy screen, BoardCopy board, double seconds) {
        bubbles.paint(sheet, board, seconds);
        if (screen.isSteered()) {
            BubbleView.offerCells(sheet, board);
        } else if (screen.content() == Content.Plain.LAB) {
            BubbleView.offerCells(sheet, board);
            BubbleView.offerStages(sheet);
        }
        if (screen.content() instanceof Content.Practice lesson) {
            new Cards(sheet, screen).banner(lesson.notice());
        } else if (screen.content() instanceof Content.Notice notice) {
            new Cards(sheet, screen).banner(notice);
        }
    }

    private void paintPoster(PanePainter sheet, double seconds) {
        double left = (sheet.width() - CastView.SIDE) / 2;
        double top = (sheet.height() - CastView.SIDE) / 2;
        background.paint(sheet.pen(), sheet.area(), CastView.class, still -> {
            SeaArt.drawWater(still, sheet.width(), sheet.height());
            still.at(left, top, 1, CastView::drawStill);
        });
        sheet.pen().at(left, top, 1, at -> CastView.drawCast(at, seconds));
    }

    /** Dark water, with the level that was left still to be made out in it. */
    private void paintBackground(PanePainter sheet, Optional<BoardCopy> board) {
        background.paint(sheet.pen(), sheet.area(), board, still -> {
            SeaArt.drawWater(still, sheet.width(), sheet.height());
            board.ifPresent(left -> BubbleView.paintBoardAlone(sheet.still(still), left));
            sheet.still(still).dim();
        });
    }
}
