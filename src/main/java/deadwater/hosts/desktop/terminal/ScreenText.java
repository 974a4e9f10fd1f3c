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

    private ScreenText() {}

    /** A list scrolls to fit these rows, and a legend is left out. A board that is taller is returned whole. */
    static List<AttributedString> lines(ScreenCopy screen, int rows) {
        Content content = screen.content();
        if (content instanceof MenuModel menu) {
            return list(menu, rows);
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
            lines.add(new AttributedStringBuilder()
                    .append((chosen ? "> " : "  ") + padded, chosen ? BOLD.inverse() : DEFAULT)
                    .append(score(items.get(i), menu.map()), STARS)
                    .toAttributedString());
        }
        return lines;
    }

    /** The stars of a level or of a world, and nothing for any other item. */
    private static String score(MenuItem item, List<MapWorld> map) {
        return switch (item.choice()) {
            case STAGE -> " " + stars(item.stars()) + (item.icon() == Icon.PEARL ? PEARL : "");
            case WORLD ->
                map.stream()
                        .filter(world -> world.id().equals(item.id()))
                        .map(MapWorld::levels)
                        .map(levels -> " ★ "
                                + levels.stream().mapToInt(MapLevel::stars).sum() + "/"
                                + Win.MOST_STARS * levels.size())
                        .findFirst()
                        .orElse("");
            default -> "";
        };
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
