package deadwater.hosts.desktop.terminal;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.progress.Win;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.art.Icon;
import deadwater.rules.Move;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** What the LEDs show, in words and letters: a menu as a list, a code, a result, or the board with its legend. */
final class ScreenText {
    private static final AttributedStyle STARS = DEFAULT.foreground(AttributedStyle.YELLOW);
    private static final String PEARL = " ●";

    // Beside a 16x16 panel, a line of a list then fits 80 columns.
    private static final int LONGEST_LABEL = 26;
    private static final int TITLE_ROWS = 2;
    private static final int WORLD_NAME_WIDTH = 12;
    private static final int LEVELS_IN_ROW = 9;

    private ScreenText() {}

    /** A list scrolls to fit these rows, and a legend is left out. A board that is taller is returned whole. */
    static List<AttributedString> lines(ScreenCopy screen, int rows) {
        Content content = screen.content();
        if (content instanceof MenuModel menu) {
            return menu.cross() != null
                    ? cross(menu, menu.cross())
                    : menu.map().isEmpty() ? list(menu, rows) : map(menu, rows);
        }
        if (content instanceof Content.Result result && result.chosen() > 0) {
            return list(new MenuModel("", result.items(), result.chosen(), List.of()), rows);
        }
        if (content instanceof Content.Digits code) {
            return List.of(digits(code));
        }
        if (content instanceof Content.Calendar calendar) {
            return calendar(calendar);
        }
        if (content instanceof Content.Gauge gauge) {
            return List.of(new AttributedString(
                    "█".repeat(gauge.level() + 1) + "░".repeat(gauge.most() - gauge.level()), STARS));
        }
        BoardCopy board = screen.board();
        if (board == null) {
            return List.of();
        }
        List<AttributedString> lines = new ArrayList<>(
                content instanceof Content.Editing editing
                        ? MapText.draft(board, editing.editor().cursor())
                        : MapText.lines(board));
        List<AttributedString> below =
                content instanceof Content.Result result && result.score().stars() > 0
                        ? (result.toCopy().isEmpty()
                                        ? Stream.of(stars(result.score().stars())
                                                + (result.score().pearl() ? PEARL : ""))
                                        : result.toCopy().lines())
                                .map(line -> new AttributedString(line, STARS))
                                .toList()
                        : MapText.legend(board.level());
        if (lines.size() + below.size() < rows) {
            lines.add(AttributedString.EMPTY);
        }
        if (lines.size() + below.size() <= rows) {
            lines.addAll(below);
        }
        return lines;
    }

    private static List<AttributedString> list(MenuModel menu, int rows) {
        List<MenuItem> items = menu.items();
        int shown = Math.max(1, Math.min(items.size(), rows - TITLE_ROWS));
        int first = Math.max(0, Math.min(menu.chosen() - shown / 2, items.size() - shown));
        String position =
                shown < items.size() ? "   " + Text.TERMINAL_POSITION.with(menu.chosen() + 1, items.size()) : "";
        int labelWidth = items.stream()
                .mapToInt(item -> fitted(item.label()).columnLength())
                .max()
                .orElse(0);
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedString(fitted(menu.title()) + position, BOLD));
        lines.add(AttributedString.EMPTY);
        for (int i = first; i < first + shown; i++) {
            AttributedString label = fitted(items.get(i).label());
            boolean chosen = i == menu.chosen();
            String padded = label + " ".repeat(labelWidth - label.columnLength() + 1);
            lines.add(new AttributedString((chosen ? "> " : "  ") + padded, chosen ? BOLD.inverse() : DEFAULT));
        }
        return lines;
    }

    /** Each item after the key that chooses it. */
    private static List<AttributedString> cross(MenuModel menu, MenuModel.Cross cross) {
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedString(fitted(menu.title()), BOLD));
        lines.add(new AttributedString(cross.status()));
        lines.add(AttributedString.EMPTY);
        for (int i = 0; i < menu.items().size(); i++) {
            Move push = menu.pushFor(i);
            lines.add(new AttributedStringBuilder()
                    .append(push == null ? "↵" : MapText.arrow(push), BOLD)
                    .append(" ")
                    .append(fitted(menu.items().get(i).label()))
                    .toAttributedString());
        }
        return lines;
    }

    /** A row to a world, with a sign for each level. A long world shows the nine levels that have the cursor. */
    private static List<AttributedString> map(MenuModel menu, int rows) {
        List<MapWorld> worlds = menu.map();
        MenuItem item = menu.chosenItem();
        int at = 0;
        while (worlds.get(at).levels().stream()
                .noneMatch(level -> level.stage().id().equals(item.id()))) {
            at++;
        }
        int shown = Math.max(1, Math.min(worlds.size(), rows - TITLE_ROWS));
        int first = Math.max(0, Math.min(at - shown / 2, worlds.size() - shown));
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedStringBuilder()
                .append(fitted(item.label()), BOLD)
                .append(" " + stars(item.stars()) + (item.icon() == Icon.PEARL ? PEARL : ""), STARS)
                .toAttributedString());
        lines.add(AttributedString.EMPTY);
        for (int i = first; i < first + shown; i++) {
            lines.add(row(worlds.get(i), i == at ? menu.chosen() : -1));
        }
        return lines;
    }

    private static AttributedString row(MapWorld world, int chosen) {
        AttributedString name = fitted(world.name()).columnSubSequence(0, WORLD_NAME_WIDTH);
        AttributedStringBuilder row = new AttributedStringBuilder()
                .append(name)
                .append(" ".repeat(WORLD_NAME_WIDTH - name.columnLength() + 1));
        int first = Math.max(0, chosen) / LEVELS_IN_ROW * LEVELS_IN_ROW;
        int end = Math.min(world.levels().size(), first + LEVELS_IN_ROW);
        for (int i = first; i < end; i++) {
            MapLevel level = world.levels().get(i);
            String sign = level.halfPlayed() ? "▸" : level.pearl() ? PEARL.strip() : level.bestTurns() > 0 ? "★" : "·";
            row.append(i == chosen ? ">" : " ", BOLD).append(sign, i == chosen ? BOLD.inverse() : STARS);
        }
        return row.append(end < world.levels().size() ? " …" : "").toAttributedString();
    }

    private static String stars(int earned) {
        return "★".repeat(earned) + "·".repeat(Win.MOST_STARS - earned);
    }

    /** A row to a week, with a star or a pearl after each day that is won, and then the chosen day's result to copy. */
    private static List<AttributedString> calendar(Content.Calendar calendar) {
        List<AttributedString> lines =
                new ArrayList<>(List.of(new AttributedString(" " + Text.TERMINAL_WEEKDAYS.get(), BOLD)));
        AttributedStringBuilder week = new AttributedStringBuilder();
        for (int day = 0; day < calendar.wins().size(); day++) {
            Win win = calendar.wins().get(day);
            int date = LocalDate.ofEpochDay(calendar.firstDay() + day).getDayOfMonth();
            boolean chosen = day == calendar.chosen();
            week.append((chosen ? ">%2d" : " %2d").formatted(date), chosen ? BOLD.inverse() : DEFAULT);
            week.append(win == null ? " " : win.hasPearl() ? PEARL.strip() : "★", STARS);
            if (day % Content.Calendar.WEEK == Content.Calendar.WEEK - 1
                    || day == calendar.wins().size() - 1) {
                lines.add(week.toAttributedString());
                week = new AttributedStringBuilder();
            }
        }
        lines.add(AttributedString.EMPTY);
        calendar.toCopy().lines().forEach(line -> lines.add(new AttributedString(line, STARS)));
        return lines;
    }

    private static AttributedString digits(Content.Digits code) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int i = 0; i < code.digits().length(); i++) {
            char digit = code.digits().charAt(i);
            line.append(i == code.cursor() ? "[" + digit + "]" : " " + digit + " ", BOLD);
        }
        return line.toAttributedString();
    }

    /** Users' text, safe to print and cut by its width, since some letters take two columns. */
    private static AttributedString fitted(String text) {
        AttributedString whole = new AttributedString(UserText.printable(text));
        return whole.columnLength() <= LONGEST_LABEL
                ? whole
                : new AttributedString(whole.columnSubSequence(0, LONGEST_LABEL - 1) + "…");
    }
}
