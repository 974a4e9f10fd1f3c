package deadwater.desktop.pane;

import deadwater.desktop.art.Backdrop;
import deadwater.desktop.art.Pen;
import deadwater.desktop.art.SeaArt;
import deadwater.desktop.keys.KeyAction;
import deadwater.desktop.picture.BoardCopy;
import deadwater.desktop.picture.ScreenCopy;
import deadwater.view.model.Content;
import deadwater.view.model.MenuModel;
import deadwater.view.model.Prompt;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** The large pane at one size. It picks the drawing that suits what the game is showing. */
public final class LargePane {
    private final double width;
    private final double height;
    private final BubbleView bubbles;
    private final LevelMap map;
    private final Backdrop background;

    public LargePane(double width, double height) {
        this.width = width;
        this.height = height;
        bubbles = new BubbleView(width, height);
        map = new LevelMap(width, height);
        background = new Backdrop(new Rectangle2D.Double(0, 0, width, height));
    }

    public boolean hasSize(double otherWidth, double otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    /** Scrolls the map, if it has more rows than fit. */
    public void scroll(int rows) {
        map.scroll(rows);
    }

    public void paint(Pen pen, Targets targets, ScreenCopy screen, double seconds) {
        Sheet sheet = new Sheet(pen, targets, width, height);
        if (screen.prompts().stream().anyMatch(prompt -> prompt.control() == Prompt.Control.ANY)) {
            targets.add(new Rectangle2D.Double(0, 0, width, height), new Click.Press(KeyAction.A));
        }
        Content content = screen.content();
        BoardCopy board = screen.board();
        if (content instanceof MenuModel menu && !menu.map().isEmpty()) {
            map.draw(sheet, menu);
        } else if (board != null && (content instanceof Content.Plain || content instanceof Content.Notice)) {
            paintBoard(sheet, screen, board, seconds);
        } else if (content instanceof Content.Plain) {
            paintPoster(pen, seconds);
        } else {
            boolean concernsBoard = content instanceof MenuModel || content instanceof Content.Result;
            paintBackground(pen, concernsBoard ? Optional.ofNullable(board) : Optional.empty());
            paintForeground(sheet, screen);
        }
    }

    /** The list of keys, in place of the game. A click anywhere closes it. */
    public void paintKeyList(Pen pen, Targets targets) {
        paintBackground(pen, Optional.empty());
        targets.add(new Rectangle2D.Double(0, 0, width, height), new Click.Press(KeyAction.HELP));
        KeyList.draw(new Sheet(pen, targets, width, height));
    }

    private void paintBoard(Sheet sheet, ScreenCopy screen, BoardCopy board, double seconds) {
        bubbles.paint(sheet.pen(), board, seconds);
        if (screen.isInPlay()) {
            bubbles.offerCells(sheet, board);
        } else if (screen.content() instanceof Content.Notice notice) {
            new Cards(sheet, screen).banner(notice);
        }
    }

    private void paintPoster(Pen pen, double seconds) {
        double left = (width - Poster.SIDE) / 2;
        double top = (height - Poster.SIDE) / 2;
        background.paint(pen, Poster.class, still -> {
            SeaArt.drawWater(still, width, height);
            still.at(left, top, 1, Poster::drawStill);
        });
        pen.at(left, top, 1, at -> Poster.drawCast(at, seconds));
    }

    /** Dark water, with the level that was left still to be made out in it. */
    private void paintBackground(Pen pen, Optional<BoardCopy> board) {
        background.paint(pen, board, still -> {
            SeaArt.drawWater(still, width, height);
            board.ifPresent(left -> bubbles.paintBoardAlone(still, left));
            new Sheet(still, new Targets(null), width, height).dim();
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
