package deadwater.gui.pane;

import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.art.Symbol;
import deadwater.gui.art.Thumbnail;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.pane.Targets.Click;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A menu as a list, a cross or a question. */
final class MenuView {
    private static final double WIDEST = 480;
    private static final double INSET = 10;
    private static final double ICON_WIDTH = 52;
    private static final double THUMBNAIL = 56;
    private static final double CARD_HEIGHT = 84;
    private static final double TALLEST_ARM = 104;
    private static final double LOW = 250;
    private static final double WIDEST_CROSS = 400;

    private static final Shape ARROW = Shape.polygon(-4, -7, 5, 0, -4, 7);

    // Wrapping every row of a long list would take too long for each picture of a scroll.
    private List<Object> measured = List.of();
    private double[] heights = {};

    void draw(PanePainter pane, MenuModel menu, PaneOptions options) {
        double top = isHome(menu) ? pane.logoHeading(KeyAction.B) : pane.heading(menu.title(), KeyAction.B);
        Box view = pane.below(top);
        Column column = new Column(pane, pane.width(), menu.cross() == null ? WIDEST : WIDEST_CROSS);
        MenuModel.Cross cross = menu.cross();
        if (cross != null) {
            if (view.height() < LOW) {
                // A cross that scrolled would lose two of its swipes, so this goes in an empty corner.
                pane.pen()
                        .balanced(cross.status(), 16, Colour.GOLD, column.width() / 3 - INSET)
                        .from((pane.width() - column.width()) / 2, top + 2 * INSET);
            } else {
                column.text(cross.status(), 16, Colour.GOLD);
            }
            addCross(column, menu, view.height() - column.height());
        } else if (isQuestion(menu)) {
            pane.targets().say(menu.title());
            addQuestion(column, menu);
        } else {
            addList(column, pane, menu, options.device() != InputKind.TOUCH);
        }
        column.draw(pane, view, cross != null || isQuestion(menu) ? 0.4 : pane.width() > WIDEST ? 0.2 : 0);
    }

    /** Whether this is the choice of a language that stands in for a kiosk's title, and so has no way back. */
    static boolean greetsVisitor(MenuModel menu) {
        return menu.cross() != null && menu.items().get(0).choice() == Choice.LANGUAGE;
    }

    /** A cross's items for a plain row, each with the arrow that chooses it. */
    static List<PushButton> armButtons(MenuModel menu) {
        return IntStream.range(0, menu.items().size())
                .mapToObj(i -> {
                    Move push = menu.pushFor(i);
                    return push == null
                            ? button(menu, i)
                            : button(menu, i)
                                    .withPicture((pen, x, y, size, colour) -> drawArrow(pen, x, y, push, Colour.GOLD));
                })
                .toList();
    }

    private static void drawArrow(Pen pen, double x, double y, Move push, Colour colour) {
        pen.at(x, y, 1, Math.atan2(push.rowStep(), push.columnStep()), at -> at.fill(colour, ARROW));
    }

    private static boolean isHome(MenuModel menu) {
        return menu.items().get(0).choice() == Choice.PLAY_ON;
    }

    private static boolean isQuestion(MenuModel menu) {
        return menu.items().size() == 2 && menu.indexOf(Choice.NO) == 0 && menu.indexOf(Choice.YES) == 1;
    }

    private static PushButton button(MenuModel menu, int index) {
        return PushButton.of(menu.choosable().get(index), index, index == menu.chosen());
    }

    private static void addQuestion(Column column, MenuModel menu) {
        MenuItem yes = menu.items().get(1);
        column.symbol(Symbol.of(yes.icon()), 56);
        column.text(yes.caption(), 17, Colour.TEXT);
        column.gap(INSET);
        column.buttons(List.of(button(menu, 0), button(menu, 1)), false);
    }

    /** Each arm lies where its arrow points, so a swipe, a key and a tap all go the same way. */
    private static void addCross(Column column, MenuModel menu, double room) {
        Map<Move, PushButton> arms = new EnumMap<>(Move.class);
        for (int i = 0; i < menu.items().size(); i++) {
            Move push = menu.pushFor(i);
            arms.put(push == null ? Move.WAIT : push, button(menu, i));
        }
        double height = Math.min(TALLEST_ARM, Math.floor(room / 3 - Column.GAP));
        for (List<Move> row :
                List.of(List.of(Move.UP), List.of(Move.LEFT, Move.WAIT, Move.RIGHT), List.of(Move.DOWN))) {
            column.addCentred(
                    row.stream()
                            .filter(arms::containsKey)
                            .map(move -> withArrow(Objects.requireNonNull(arms.get(move)), move, height))
                            .toList(),
                    3,
                    height);
        }
    }

    private static PushButton withArrow(PushButton button, Move push, double height) {
        PushButton.Picture symbol = button.picture();
        boolean isTall = height >= 88;
        // On a low button, an arrow that points up or down has to stand beside the symbol.
        boolean beside = push.rowStep() == 0 || !isTall;
        double across = beside ? (push == Move.LEFT ? -34 : 34) : 0;
        double down = beside ? (isTall ? -5 : 0) : push == Move.UP ? -30 : height / 2 - 4;
        return button.withPicture((pen, x, y, size, colour) -> {
            if (symbol != null) {
                symbol.draw(pen, x, isTall ? y - 5 : y, isTall ? 30 : size, colour);
            }
            if (push != Move.WAIT) {
                drawArrow(pen, x + across, y + down, push, button.look() == Look.CHOSEN ? colour : Colour.GOLD);
            }
        });
    }

    private void addList(Column column, PanePainter pane, MenuModel menu, boolean showsCursor) {
        List<Object> subject = List.of(menu.items(), menu.nested(), column.width());
        if (!subject.equals(measured)) {
            measured = subject;
            heights = IntStream.range(0, menu.items().size())
                    .mapToDouble(i -> new ItemRow(menu, i).height(pane.pen(), column.width()))
                    .toArray();
        }
        for (int i = 0; i < heights.length; i++) {
            ItemRow row = new ItemRow(menu, i);
            column.add(heights[i], (at, box) -> row.draw(at, box, showsCursor));
            if (i == menu.chosen()) {
                column.markCursor();
            }
        }
    }

    private record ItemRow(MenuModel menu, int index) {
        MenuItem item() {
            return menu.items().get(index);
        }

        /** Home opens with where the player stopped, and today's puzzle. */
        boolean isCard() {
            return isHome(menu) && (index == 0 || item().choice() == Choice.DAILY);
        }

        boolean hasCalendar() {
            return isCard()
                    && index > 0
                    && menu.indexOf(Choice.CALENDAR) >= menu.items().size();
        }

        double height(Pen pen, double width) {
            double words = textWidth(ownWidth(width));
            double text = label(pen, words, Colour.TEXT).height()
                    + detail(pen, words, Colour.TEXT).height();
            double least = isCard() ? CARD_HEIGHT : item().board().isEmpty() ? ICON_WIDTH : THUMBNAIL + INSET;
            return Math.ceil(Math.max(least, text + starsHeight() + 1.6 * INSET));
        }

        void draw(PanePainter pane, Box row, boolean showsCursor) {
            Box box = new Box(row.left(), row.top(), ownWidth(row.width()), row.height());
            boolean chosen = index == menu.chosen();
            Click click = item().choice() == Choice.SHARE
                    ? new Click.Share(menu.toCopy())
                    : new Click.Ask(new Request.ChooseItem(index));
            boolean pointedAt = pane.targets().add(Control.button(item().label(), chosen, box, click));
            if (pane.shows(box)) {
                Look look = !isCard() ? Look.PLAIN : index == 0 ? Look.PRIMARY : Look.ACCENT;
                drawFace(pane, box, pane.fillButton(box, look, pointedAt || (chosen && showsCursor)));
                if (chosen && showsCursor) {
                    pane.pen()
                            .stroke(
                                    isCard() ? Colour.WHITE : Colour.GOLD,
                                    3,
                                    box.grown(-0.5).rounded(PanePainter.CORNER));
                }
            }
            if (hasCalendar()) {
                button(menu, menu.indexOf(Choice.CALENDAR))
                        .withFace("")
                        .draw(pane, new Box(row.right() - ICON_WIDTH, row.top(), ICON_WIDTH, row.height()));
            }
        }

        private void drawFace(PanePainter pane, Box box, Colour ink) {
            Pen pen = pane.pen();
            PushButton.symbolOf(item())
                    .draw(
                            pen,
                            box.left() + ICON_WIDTH / 2 + 2,
                            box.centreY(),
                            isCard() ? 30 : 24,
                            isCard() ? ink : Colour.GOLD);
            TextBlock label = label(pen, textWidth(box.width()), ink);
            TextBlock detail = detail(pen, textWidth(box.width()), isCard() ? ink : Colour.FOAM.faded(0.85));
            double top = box.centreY() - (label.height() + detail.height() + starsHeight()) / 2;
            label.from(box.left() + ICON_WIDTH, top);
            detail.from(box.left() + ICON_WIDTH, top + label.height());
            if (item().stars() > 0) {
                pane.stars(
                        item().stars(), box.left() + ICON_WIDTH + 26, top + label.height() + detail.height() + 11, 16);
            }
            if (!item().board().isEmpty()) {
                Box corner = Box.square(box.right() - INSET - THUMBNAIL / 2, box.centreY(), THUMBNAIL);
                pen.fill(Colour.INK, corner.grown(3).rounded(8));
                Thumbnail.draw(pen, LevelFile.parseUnchecked("the list", item().board()), corner);
            }
        }

        private double starsHeight() {
            return item().stars() > 0 ? 20 : 0;
        }

        private double ownWidth(double width) {
            return hasCalendar() ? width - ICON_WIDTH - Column.GAP : width;
        }

        private double textWidth(double width) {
            return width - ICON_WIDTH - INSET - (item().board().isEmpty() ? 0 : THUMBNAIL + INSET);
        }

        private TextBlock label(Pen pen, double width, Colour ink) {
            return pen.paragraph(item().label(), isCard() ? 19 : 17, ink, width);
        }

        private TextBlock detail(Pen pen, double width, Colour ink) {
            // Home's other items are plain from their names.
            String words =
                    !item().detail().isEmpty() || (isHome(menu) && !isCard()) ? item().detail() : item().caption();
            if (words.startsWith(item().label() + ", ")) {
                words = words.substring(item().label().length() + 2);
            }
            return pen.paragraph(
                    words.equals(item().label()) || words.equals(item().label() + ".") ? "" : words,
                    PanePainter.LEAST_TEXT,
                    ink,
                    width);
        }
    }
}
