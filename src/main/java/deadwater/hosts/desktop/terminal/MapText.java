package deadwater.hosts.desktop.terminal;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;

import deadwater.base.text.Text;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.BoardCopy.Figure;
import deadwater.leds.animation.SearchModel;
import deadwater.leds.animation.SearchModel.Phase;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Patrol;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** The board in letters, two characters a cell, from which a newcomer learns to read the LEDs beside it. */
final class MapText {
    private static final AttributedStyle PLAYER = BOLD.foreground(AttributedStyle.YELLOW);
    private static final AttributedStyle SHARK = BOLD.foreground(AttributedStyle.CYAN);
    private static final AttributedStyle ZOMBIE = BOLD.foreground(AttributedStyle.GREEN);
    private static final AttributedStyle EXIT = BOLD.foreground(AttributedStyle.MAGENTA);
    private static final AttributedStyle GATE = BOLD.foreground(AttributedStyle.RED);
    private static final AttributedStyle SCENERY = DEFAULT.foreground(243);

    private static final String PLATE = "*";
    private static final String SHUT_GATE = "╬╬";
    private static final String OPEN_GATE = "[]";
    private static final String ROUTE = "~";
    private static final String TURNING_POINT = "o";

    private final BoardCopy board;
    private final Level level;
    private final Grid grid;
    private final AttributedString[] cells;

    private MapText(BoardCopy board) {
        this.board = board;
        level = board.level();
        grid = level.grid();
        cells = new AttributedString[grid.cells()];
        putScenery();
        putWays();
        putActors();
        putHiddenWalls();
        SearchModel search = board.search();
        if (search != null && board.ways().isEmpty()) {
            putNumbers(search);
        }
    }

    /** The score and the board. */
    static List<AttributedString> lines(BoardCopy board) {
        String score = board.par() > 0
                ? Text.TERMINAL_SCORE_PAR.with(board.turns(), board.par())
                : Text.GUI_SCORE.with(board.turns());
        boolean hasDistance = board.level().rules().slide() && board.leastDistance() > 0;
        return new MapText(board)
                .under(
                        hasDistance
                                ? Text.TERMINAL_SCORE_DISTANCE.with(score, board.distance(), board.leastDistance())
                                : score);
    }

    /** A level in the editor, with the cursor's cell in reverse video. */
    static List<AttributedString> draft(BoardCopy board, int cursor) {
        MapText map = new MapText(board);
        map.put(cursor, map.cells[cursor].toString(), BOLD.inverse());
        return map.under(Text.TERMINAL_CURSOR.with(LevelFile.formatCell(map.grid, cursor)));
    }

    private List<AttributedString> under(String heading) {
        List<AttributedString> lines = new ArrayList<>(List.of(new AttributedString(heading)));
        for (int row = 0; row < grid.rows(); row++) {
            lines.add(joined(Arrays.copyOfRange(cells, row * grid.columns(), (row + 1) * grid.columns())));
        }
        return lines;
    }

    /** A line for each kind of thing that the level has. */
    static List<AttributedString> legend(Level level) {
        List<AttributedString> lines = new ArrayList<>();
        lines.add(entry("@", PLAYER, level.rules().slide() ? Text.TERMINAL_YOU_SLIDE.get() : Text.TERMINAL_YOU.get()));
        lines.add(entry("E", EXIT, Text.TERMINAL_EXIT.get()));
        if (!level.sharks().isEmpty()) {
            Text shark = level.rules().hungry() ? Text.TERMINAL_SHARK_HUNGRY : Text.TERMINAL_SHARK;
            lines.add(entry("S", SHARK, shark.get()));
            lines.add(entry(ROUTE, SHARK, Text.TERMINAL_ROUTE.with(TURNING_POINT)));
        }
        if (!level.zombies().isEmpty()) {
            Text zombie = level.rules().grab() ? Text.TERMINAL_ZOMBIE_GRABS : Text.TERMINAL_ZOMBIE;
            lines.add(
                    entry("Z", ZOMBIE, level.zombies().size() > 1 ? Text.TERMINAL_ZOMBIES.with(zombie) : zombie.get()));
        }
        if (level.grid().hasGates()) {
            lines.add(entry(PLATE, GATE, Text.TERMINAL_PLATE.get()));
            lines.add(entry(SHUT_GATE, GATE, Text.TERMINAL_GATE.with(OPEN_GATE)));
        }
        return lines;
    }

    private void putScenery() {
        for (int cell = 0; cell < cells.length; cell++) {
            put(cell, grid.isOpen(cell) ? "· " : "▒▒", SCENERY);
        }
        for (Patrol patrol : level.sharks()) {
            for (int step = 0; step < patrol.length(); step++) {
                put(patrol.cellAfter(step), ROUTE + " ", SHARK.boldOff());
            }
        }
        for (Patrol patrol : level.sharks()) {
            put(patrol.cellAfter(0), TURNING_POINT + " ", SHARK);
            put(patrol.cellAfter(patrol.length() - 1), TURNING_POINT + " ", SHARK);
        }
        board.trail().forEach(cell -> put(cell, "+ ", PLAYER));
        putBefore(level.exit(), "E", EXIT);
        for (int cell = 0; cell < cells.length; cell++) {
            if (grid.isPlate(cell)) {
                putBefore(cell, PLATE, GATE);
            } else if (grid.isGate(cell)) {
                put(cell, board.gatesOpen() ? OPEN_GATE : SHUT_GATE, GATE);
            }
        }
    }

    /** While the player peeks, each cell of an enemy's way has an arrow to the next. */
    private void putWays() {
        for (int i = 0; i < board.ways().size(); i++) {
            List<Integer> way = board.ways().get(i);
            AttributedStyle style = i < board.sharks().size() ? SHARK : ZOMBIE;
            // From the end, so that the arrow which stays in a cell is for the first time that it is passed.
            for (int step = way.size() - 1; step > 0; step--) {
                int cell = way.get(step - 1);
                AttributedString arrow = new AttributedString(mark(grid.heading(cell, way.get(step)), cell), style);
                cells[cell] = joined(cells[cell].subSequence(0, 1), arrow);
            }
        }
    }

    /** Widens each cell to hold its distance. The current ring and the zombies' nearest neighbours are in reverse video. */
    private void putNumbers(SearchModel search) {
        int digits = Math.max(2, Collections.max(search.numbers()).toString().length());
        for (int cell = 0; cell < cells.length; cell++) {
            int number = search.numbers().get(cell);
            AttributedString was = cells[cell];
            AttributedStringBuilder wide = new AttributedStringBuilder();
            if (number == Distances.NO_PATH) {
                boolean isSolid = "▒╬".indexOf(was.charAt(1)) >= 0;
                wide.append(was)
                        .append(String.valueOf(isSolid ? was.charAt(1) : ' ').repeat(digits), was.styleAt(1));
            } else {
                String shown = Integer.toString(number);
                wide.append(was.charAt(0) == '·' ? new AttributedString(" ") : was.subSequence(0, 1))
                        .append(shown, search.isFront(cell) || isNearest(search, cell) ? BOLD.inverse() : DEFAULT)
                        .append(was.subSequence(1, 2))
                        .append(" ".repeat(digits - shown.length()));
            }
            cells[cell] = wide.toAttributedString();
        }
    }

    private boolean isNearest(SearchModel search, int cell) {
        return search.choosers().stream()
                .anyMatch(zombie -> zombie.ways().stream()
                        .limit(search.phase() == Phase.LOOKING ? Move.DIRECTIONS : 1)
                        .anyMatch(way -> grid.neighbour(zombie.cell(), way) == cell));
    }

    /** An actor's second character is whoever shares its cell, else its next step, else what it stands on. */
    private void putActors() {
        for (Figure zombie : board.zombies()) {
            int cell = board.cellOf(zombie);
            long count = board.zombies().stream()
                    .filter(other -> board.cellOf(other) == cell)
                    .count();
            Move step = board.settled() ? stepOf(zombie, cell) : Move.WAIT;
            put(cell, "Z" + (count > 1 ? Long.toString(count) : mark(step, cell)), ZOMBIE);
        }
        for (Figure shark : board.sharks()) {
            putActor(board.cellOf(shark), "S", shark.heading(), SHARK);
        }
        Move hint = board.hint();
        String player = board.outcome() == Outcome.CAUGHT ? "X" : "@";
        putActor(board.cellOf(board.player()), player, hint == null ? Move.WAIT : hint, PLAYER);
    }

    private Move stepOf(Figure zombie, int cell) {
        SearchModel search = board.search();
        if (search == null) {
            return zombie.nextCell() == Grid.NOWHERE ? Move.WAIT : grid.heading(cell, zombie.nextCell());
        }
        // The lab does not give a zombie's step away before it is chosen.
        return search.choosers().stream()
                .filter(chooser -> chooser.cell() == cell && search.hasChosen(cell))
                .flatMap(chooser -> chooser.ways().stream())
                .findFirst()
                .orElse(Move.WAIT);
    }

    /** A level in the editor may have a wall on a shark's route, and its maker must see both. */
    private void putHiddenWalls() {
        for (int cell = 0; cell < cells.length; cell++) {
            if (!grid.isOpen(cell)) {
                putBefore(cell, "▒", SCENERY);
            }
        }
    }

    private void putActor(int cell, String letter, Move step, AttributedStyle style) {
        if ("SZ".indexOf(cells[cell].charAt(0)) >= 0) {
            putBefore(cell, letter, style);
        } else {
            put(cell, letter + mark(step, cell), style);
        }
    }

    static String arrow(Move step) {
        return "↑→↓←".substring(step.ordinal(), step.ordinal() + 1);
    }

    private String mark(Move step, int cell) {
        if (step != Move.WAIT) {
            return arrow(step);
        }
        char under = cells[cell].charAt(0);
        return under == '·' || under == '+' ? " " : String.valueOf(under);
    }

    private void put(int cell, String text, AttributedStyle style) {
        cells[cell] = new AttributedString(text, style);
    }

    /** Moves what a cell shows into its second character, unless that is only water. */
    private void putBefore(int cell, String letter, AttributedStyle style) {
        AttributedString under =
                cells[cell].charAt(0) == '·' ? new AttributedString(" ") : cells[cell].subSequence(0, 1);
        cells[cell] = joined(new AttributedString(letter, style), under);
    }

    private static AttributedString entry(String letter, AttributedStyle style, String meaning) {
        String words = " ".repeat(3 - letter.length()) + meaning;
        return joined(new AttributedString(letter, style), new AttributedString(words));
    }

    private static AttributedString joined(AttributedString... parts) {
        return AttributedString.join(AttributedString.EMPTY, parts);
    }
}
