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
 * @param detail how much the heading and the badges say
 */
record BoardArrangement(Box heading, BoardPlace board, List<Box> badges, Detail detail) {
    private static final double GAP = 6;
    private static final double LEAST_MARGIN = 8;

    private static final double NARROWEST_SENTENCE = 186;
    private static final double WIDEST_COLUMN = 240;
    private static final double NOTICEABLY = 1.04;

    /** How much is said round the board, from the least to the most. */
    enum Detail {
        /** A long name is shortened, and the author is left out. */
        LEAST(0, 0),
        SYMBOLS(0.55, 20),
        NAMES(0.88, 36),
        SENTENCES(0.96, 60);

        // It is worth having if the board keeps this share of its size, or if the cells stay this large.
        private final double share;
        private final double cell;

        Detail(double share, double cell) {
            this.share = share;
            this.cell = cell;
        }
    }

    static BoardArrangement of(Pen pen, BoardCopy board, Box room) {
        BoardArrangement chosen = best(pen, board, room, Detail.LEAST);
        for (Detail detail : List.of(Detail.SYMBOLS, Detail.NAMES, Detail.SENTENCES)) {
            BoardArrangement fuller = best(pen, board, room, detail);
            if (fuller.cell() < Math.min(detail.cell, detail.share * chosen.cell())) {
                break;
            }
            chosen = fuller;
        }
        return chosen;
    }

    /** The same, but with the heading and the badges in a spare place if they fit there and the board is the larger for it. */
    static BoardArrangement of(Pen pen, BoardCopy board, Box room, Box spare) {
        BoardArrangement within = of(pen, board, room);
        BoardPlace whole = fit(board, room.grown(-LEAST_MARGIN));
        if (spare.height() == 0 || whole.spacing() <= NOTICEABLY * within.cell()) {
            return within;
        }
        Box inner = spare.grown(-LEAST_MARGIN);
        for (Detail detail : List.of(Detail.SENTENCES, Detail.NAMES, Detail.SYMBOLS)) {
            Box heading = heading(pen, board, detail, inner, inner.width() - 2 * GAP);
            List<Box> badges = moved(
                    flow(pen, board.level(), detail, inner.width(), true), inner.left(), heading.bottom() + GAP / 2);
            if (heading.bottom() <= spare.bottom()
                    && badges.stream().allMatch(badge -> badge.bottom() <= spare.bottom())) {
                return new BoardArrangement(heading, whole, badges, detail);
            }
        }
        return within;
    }

    /** The heading is above the board and the badges are under it, unless a column beside it makes the board larger. */
    private static BoardArrangement best(Pen pen, BoardCopy board, Box room, Detail detail) {
        double margin = Math.min(room.width(), room.height()) < 480 ? LEAST_MARGIN : 22;
        Box inner = room.grown(-margin);
        BoardArrangement best = withHeadingAbove(pen, board, inner, detail);
        for (BoardArrangement other :
                List.of(withBadgesBeside(pen, board, inner, detail), withHeadingBeside(pen, board, inner, detail))) {
            boolean fits = other.heading.bottom() <= room.bottom()
                    && other.badges.stream().allMatch(badge -> badge.bottom() <= room.bottom());
            best = fits && other.cell() > NOTICEABLY * best.cell() ? other : best;
        }
        return best;
    }

    private static BoardArrangement withHeadingAbove(Pen pen, BoardCopy board, Box room, Detail detail) {
        Box heading = heading(pen, board, detail, room, room.width() - 2 * GAP);
        List<Box> rows = flow(pen, board.level(), detail, room.width(), true);
        double under =
                rows.isEmpty() ? 0 : rows.get(rows.size() - 1).bottom() + (detail == Detail.SENTENCES ? 3 : 1) * GAP;
        double top = heading.bottom() + GAP;
        BoardPlace place = fit(board, new Box(room.left(), top, room.width(), room.bottom() - top - under));
        double badgesTop = place.area().bottom() + (detail == Detail.SENTENCES ? 3 : 1.5) * GAP;
        return new BoardArrangement(heading, place, moved(rows, room.left(), badgesTop), detail);
    }

    private static BoardArrangement withBadgesBeside(Pen pen, BoardCopy board, Box room, Detail detail) {
        Box heading = heading(pen, board, detail, room, room.width() - 2 * GAP);
        double width = badgesWidth(pen, board, detail);
        double top = heading.bottom() + GAP;
        BoardPlace place =
                fit(board, new Box(room.left() + width + GAP, top, room.width() - width - GAP, room.bottom() - top));
        List<Box> rows = flow(pen, board.level(), detail, width, false);
        return new BoardArrangement(heading, place, moved(rows, room.left(), top), detail);
    }

    /** The narrowest column that holds each badge. */
    private static double badgesWidth(Pen pen, BoardCopy board, Detail detail) {
        return RuleBadge.allOf(board.level()).stream()
                .mapToDouble(badge -> detail == Detail.SENTENCES
                        ? NARROWEST_SENTENCE
                        : badge.measure(pen, detail, WIDEST_COLUMN).width())
                .max()
                .orElse(0);
    }

    private static BoardArrangement withHeadingBeside(Pen pen, BoardCopy board, Box room, Detail detail) {
        double spare = fit(board, room).area().left() - room.left() - 3 * GAP;
        double least = Math.max(
                new BoardHeading(pen, board, detail, WIDEST_COLUMN).leastWidth(),
                badgesWidth(pen, board, detail) - GAP);
        double width = Math.min(Math.max(least, spare), WIDEST_COLUMN);
        Box heading = heading(pen, board, detail, room, width);
        double left = heading.right() + 2 * GAP;
        // The board stays as near the middle as the column allows.
        Box area = fit(board, new Box(left, room.top(), room.right() - left, room.height()))
                .area();
        double shift = Math.max(left, room.centreX() - area.width() / 2) - area.left();
        BoardPlace place = new BoardPlace(board.level().grid(), area.moved(shift, 0));
        List<Box> rows = flow(pen, board.level(), detail, width + GAP, false);
        return new BoardArrangement(
                heading,
                place,
                moved(rows, room.left() + 2, heading.bottom() + (detail == Detail.SENTENCES ? 2 : 1) * GAP),
                detail);
    }

    private static Box heading(Pen pen, BoardCopy board, Detail detail, Box room, double width) {
        return new Box(room.left() + GAP, room.top(), width, new BoardHeading(pen, board, detail, width).height());
    }

    private static BoardPlace fit(BoardCopy board, Box room) {
        return BoardPlace.fit(
                board.level().grid(), room.resized(Math.max(1, room.width()), Math.max(1, room.height())));
    }

    /** Sets the badges in rows from the origin, as words are set in lines. */
    private static List<Box> flow(Pen pen, Level level, Detail detail, double width, boolean centred) {
        List<Box> placed = new ArrayList<>();
        List<Box> sizes = RuleBadge.allOf(level).stream()
                .map(badge -> badge.measure(pen, detail, width))
                .toList();
        double top = 0;
        while (placed.size() < sizes.size()) {
            List<Box> row = new ArrayList<>();
            double left = 0;
            double height = 0;
            for (Box size : sizes.subList(placed.size(), sizes.size())) {
                if (!row.isEmpty() && left + size.width() > width + 0.01) {
                    break;
                }
                row.add(new Box(left, top, size.width(), size.height()));
                left += size.width() + GAP;
                height = Math.max(height, size.height());
            }
            placed.addAll(moved(row, centred ? (width - left + GAP) / 2 : 0, 0));
            top += height + (detail == Detail.SENTENCES ? GAP : 0);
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
