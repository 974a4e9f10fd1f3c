package deadwater.gui.pane;

import deadwater.gui.art.BoardPlace;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a board, its heading and its badges go.
 *
 * @param badges a box for each rule in force
 * @param explained whether the badges hold their sentences
 */
record BoardLayout(Box heading, BoardPlace board, List<Box> badges, boolean explained) {
    private static final double GAP = 6;

    private static final double NARROWEST_SENTENCE = 180;
    private static final double WIDEST_COLUMN = 250;
    // Sentences may cost the board this much of its size, or more while its cells stay comfortable.
    private static final double AFFORDABLE = 0.96;
    private static final double COMFORTABLE_CELL = 60;

    /** The heading goes above the board or in a column beside it, whichever leaves the board larger. */
    static BoardLayout of(Pen pen, BoardCopy board, Box room) {
        BoardLayout brief = best(pen, board, room, false);
        BoardLayout full = best(pen, board, room, true);
        return full.cell() >= Math.min(COMFORTABLE_CELL, AFFORDABLE * brief.cell()) ? full : brief;
    }

    private static BoardLayout best(Pen pen, BoardCopy board, Box room, boolean explained) {
        double margin = Math.min(room.width(), room.height()) < 480 ? 8 : 22;
        Box inner = room.grown(-margin);
        BoardLayout above = withHeadingAbove(pen, board, inner, explained);
        BoardLayout beside = withHeadingBeside(pen, board, inner, explained);
        boolean fits = beside.heading.bottom() <= room.bottom()
                && beside.badges.stream().allMatch(badge -> badge.bottom() <= room.bottom());
        return fits && AFFORDABLE * beside.cell() > above.cell() && above.cell() < COMFORTABLE_CELL ? beside : above;
    }

    private static BoardLayout withHeadingAbove(Pen pen, BoardCopy board, Box room, boolean explained) {
        Box heading = heading(pen, board, room, room.width() - 2 * GAP);
        List<Box> rows = flow(pen, board.level(), explained, room.width(), true);
        double under = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).bottom() + (explained ? 3 : 1) * GAP;
        double top = heading.bottom() + GAP;
        BoardPlace place = fit(board, new Box(room.left(), top, room.width(), room.bottom() - top - under));
        double badgesTop = place.area().bottom() + (explained ? 3 : 1.5) * GAP;
        return new BoardLayout(heading, place, moved(rows, room.left(), badgesTop), explained);
    }

    private static BoardLayout withHeadingBeside(Pen pen, BoardCopy board, Box room, boolean explained) {
        double spare = room.width() - fit(board, room).area().width() - 3 * GAP;
        double least = new BoardHeading(pen, board, WIDEST_COLUMN).leastWidth();
        for (RuleBadge badge : RuleBadge.allOf(board.level())) {
            least = Math.max(
                    least,
                    explained
                            ? NARROWEST_SENTENCE
                            : badge.measure(pen, false, WIDEST_COLUMN).width() - GAP);
        }
        double width = Math.min(Math.max(least, spare), WIDEST_COLUMN);
        Box heading = heading(pen, board, room, width);
        double left = heading.right() + 2 * GAP;
        BoardPlace place = fit(board, new Box(left, room.top(), room.right() - left, room.height()));
        List<Box> rows = flow(pen, board.level(), explained, width + GAP, false);
        return new BoardLayout(heading, place, moved(rows, room.left() + 2, heading.bottom() + GAP), explained);
    }

    private static Box heading(Pen pen, BoardCopy board, Box room, double width) {
        return new Box(room.left() + GAP, room.top(), width, new BoardHeading(pen, board, width).height());
    }

    private static BoardPlace fit(BoardCopy board, Box room) {
        return BoardPlace.fit(
                board.level().grid(), room.resized(Math.max(1, room.width()), Math.max(1, room.height())));
    }

    /** Sets the badges in rows from the origin, as words are set in lines. */
    private static List<Box> flow(Pen pen, Level level, boolean explained, double width, boolean centred) {
        List<Box> placed = new ArrayList<>();
        List<Box> sizes = RuleBadge.allOf(level).stream()
                .map(badge -> badge.measure(pen, explained, width))
                .toList();
        double top = 0;
        while (placed.size() < sizes.size()) {
            List<Box> row = new ArrayList<>();
            double left = 0;
            double height = 0;
            for (Box size : sizes.subList(placed.size(), sizes.size())) {
                if (!row.isEmpty() && left + size.width() > width) {
                    break;
                }
                row.add(new Box(left, top, size.width(), size.height()));
                left += size.width() + GAP;
                height = Math.max(height, size.height());
            }
            placed.addAll(moved(row, centred ? (width - left + GAP) / 2 : 0, 0));
            top += height + (explained ? GAP : 0);
        }
        return placed;
    }

    private static List<Box> moved(List<Box> boxes, double across, double down) {
        return boxes.stream()
                .map(box -> new Box(box.left() + across, box.top() + down, box.width(), box.height()))
                .toList();
    }

    private double cell() {
        return board.spacing();
    }
}
