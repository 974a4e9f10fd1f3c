package deadwater.hosts.desktop.terminal;

import deadwater.base.text.Text;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.driver.Light;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Everything on the terminal at one moment. The panel comes first; the rest is left out where there is no room. */
record TerminalLayout(Light leds, ScreenCopy screen, List<String> log, int columns, int rows) {
    private static final AttributedStyle QUIET = AttributedStyle.DEFAULT.foreground(243);
    private static final int BORDER = 2;
    private static final int CAPTION_ROWS = 1;
    private static final String GAP = "   ";

    /** No line reaches the last column, where terminals differ over wrapping. */
    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        List<AttributedString> panel = LedText.largest(leds, columns - BORDER - 1, rows - BORDER - CAPTION_ROWS);
        if (fits(panel)) {
            List<AttributedString> help = help();
            // A caption may name a file, which must be read to its end.
            List<AttributedString> caption = wrapped(screen.caption(), AttributedStyle.BOLD, columns - 1);
            lines.addAll(withWords(framed(panel), rows - caption.size() - help.size()));
            lines.addAll(caption);
            lines.addAll(help);
            lines.addAll(endOfLog(Math.max(0, rows - lines.size())));
        } else {
            lines.add(new AttributedString(
                    Text.TERMINAL_TOO_SMALL.with(width(panel) + BORDER + 1, panel.size() + BORDER + CAPTION_ROWS)));
        }
        return lines.stream()
                .limit(rows)
                .map(line -> line.columnSubSequence(0, columns - 1))
                .toList();
    }

    /** Breaks between words, and within one only if it is longer than a line. */
    static List<AttributedString> wrapped(String text, AttributedStyle style, int width) {
        List<AttributedString> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && new AttributedString(line + " " + word).columnLength() > width) {
                lines.addAll(new AttributedString(line, style).columnSplitLength(width));
                line = "";
            }
            line += " " + word;
        }
        lines.addAll(new AttributedString(line, style).columnSplitLength(width));
        return lines;
    }

    private List<AttributedString> endOfLog(int room) {
        List<AttributedString> wrapped = new ArrayList<>();
        for (String line : log) {
            wrapped.addAll(new AttributedString(" " + line).columnSplitLength(columns - 1));
        }
        return wrapped.subList(Math.max(0, wrapped.size() - room), wrapped.size());
    }

    private boolean fits(List<AttributedString> panel) {
        return width(panel) + BORDER < columns && panel.size() + BORDER + CAPTION_ROWS <= rows;
    }

    private static List<AttributedString> framed(List<AttributedString> panel) {
        // Heavy lines, because JLine turns the light ones into hyphens and bars.
        String edge = "━".repeat(width(panel));
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedString("┏" + edge + "┓", QUIET));
        for (AttributedString line : panel) {
            lines.add(new AttributedStringBuilder()
                    .append("┃", QUIET)
                    .append(line)
                    .append("┃", QUIET)
                    .toAttributedString());
        }
        lines.add(new AttributedString("┗" + edge + "┛", QUIET));
        return lines;
    }

    /** Adds the screen in words: beside the panel, or else under it, or else not at all. */
    private List<AttributedString> withWords(List<AttributedString> panel, int room) {
        int tallest = Math.max(panel.size(), room);
        List<AttributedString> words = ScreenText.lines(screen, tallest);
        if (width(panel) + GAP.length() + width(words) < columns && words.size() <= tallest) {
            return sideBySide(panel, words);
        }
        words = ScreenText.lines(screen, room - panel.size());
        List<AttributedString> lines = new ArrayList<>(panel);
        if (width(words) < columns && panel.size() + words.size() <= room) {
            lines.addAll(words);
        }
        return lines;
    }

    private static List<AttributedString> sideBySide(List<AttributedString> panel, List<AttributedString> words) {
        int height = Math.max(panel.size(), words.size());
        AttributedString blank = new AttributedString(" ".repeat(width(panel)));
        int top = (height - words.size()) / 2;
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            AttributedStringBuilder line =
                    new AttributedStringBuilder().append(row < panel.size() ? panel.get(row) : blank);
            if (row >= top && row < top + words.size()) {
                line.append(GAP).append(words.get(row - top));
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    /** The keys that work now, on as many lines as they need. */
    private List<AttributedString> help() {
        List<KeyTip> tips = new ArrayList<>(KeyTip.allFor(screen, false));
        tips.add(new KeyTip(KeyAction.QUIT, Text.KEY_TIP_QUIT.get()));
        List<AttributedString> lines = new ArrayList<>();
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (KeyTip tip : tips) {
            if (line.length() + tip.key().length() + tip.verb().length() + 2 >= columns) {
                lines.add(line.toAttributedString());
                line = new AttributedStringBuilder();
            }
            line.append(" " + tip.key()).append(" " + tip.verb() + "  ", QUIET);
        }
        lines.add(line.toAttributedString());
        return lines;
    }

    private static int width(List<AttributedString> lines) {
        return lines.stream().mapToInt(AttributedString::columnLength).max().orElse(0);
    }
}
