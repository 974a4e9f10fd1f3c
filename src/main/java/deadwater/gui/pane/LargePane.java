package deadwater.gui.pane;

import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.view.model.Content;
import deadwater.view.model.MenuModel;
import deadwater.view.model.Prompt;
import java.util.Optional;

/** The large pane at one size. It picks the drawing that suits what the game is showing. */
public final class LargePane {
    private final double width;
    private final double height;
    private final BubbleView bubbles;
    private final LevelMap map;
    private final Backdrop background = new Backdrop();

    public LargePane(double width, double height) {
        this.width = width;
        this.height = height;
        bubbles = new BubbleView(width, height);
        map = new LevelMap(width, height);
    }

    public boolean hasSize(double otherWidth, double otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    /** Scrolls the map, if it has more rows than fit. */
    public void scroll(int rows) {
        map.scroll(rows);
    }

    public void paint(Sheet sheet, ScreenCopy screen, double seconds) {
        if (screen.prompts().stream().anyMatch(prompt -> prompt.control() == Prompt.Control.ANY)) {
            sheet.targets().add(sheet.area(), new Click.Press(KeyAction.A));
        }
        Content content = screen.content();
        BoardCopy board = screen.board();
        if (content instanceof MenuModel menu && !menu.map().isEmpty()) {
            map.draw(sheet, menu);
        } else if (board != null && (content instanceof Content.Plain || content instanceof Content.Notice)) {
            paintBoard(sheet, screen, board, seconds);
        } else if (content instanceof Content.Plain) {
            paintPoster(sheet, seconds);
        } else {
            boolean concernsBoard = content instanceof MenuModel || content instanceof Content.Result;
            paintBackground(sheet, concernsBoard ? Optional.ofNullable(board) : Optional.empty());
            paintForeground(sheet, screen);
        }
    }

    /** The list of keys, in place of the game. A click anywhere closes it. */
    public void paintKeyList(Sheet sheet) {
        paintBackground(sheet, Optional.empty());
        sheet.targets().add(sheet.area(), new Click.Press(KeyAction.HELP));
        KeyList.draw(sheet);
    }

    private void paintBoard(Sheet sheet, ScreenCopy screen, BoardCopy board, double seconds) {
        bubbles.paint(sheet.pen(), board, seconds);
        if (screen.isInPlay()) {
            bubbles.offerCells(sheet, board);
        } else if (screen.content() instanceof Content.Notice notice) {
            new Cards(sheet, screen).banner(notice);
        }
    }

    private void paintPoster(Sheet sheet, double seconds) {
        double left = (width - Poster.SIDE) / 2;
        double top = (height - Poster.SIDE) / 2;
        background.paint(sheet.pen(), sheet.area(), Poster.class, still -> {
            SeaArt.drawWater(still, width, height);
            still.at(left, top, 1, Poster::drawStill);
        });
        sheet.pen().at(left, top, 1, at -> Poster.drawCast(at, seconds));
    }

    /** Dark water, with the level that was left still to be made out in it. */
    private void paintBackground(Sheet sheet, Optional<BoardCopy> board) {
        background.paint(sheet.pen(), sheet.area(), board, still -> {
            SeaArt.drawWater(still, width, height);
            board.ifPresent(left -> bubbles.paintBoardAlone(still, left));
            sheet.still(still).dim();
        });
    }

    private static void paintForeground(Sheet sheet, ScreenCopy screen) {
        Content content = screen.content();
        Cards cards = new Cards(sheet, screen);
        if (content instanceof MenuModel menu) {
            MenuList.draw(sheet, menu);
        } else if (content instanceof Content.Result result) {
            cards.result(result);
        } else if (content instanceof Content.Digits code) {
            cards.code(code);
        } else if (content instanceof Content.Gauge gauge) {
            cards.gauge(gauge);
        } else if (content instanceof Content.Notice notice) {
            cards.notice(notice);
        }
    }
}
