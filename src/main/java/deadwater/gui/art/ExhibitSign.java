package deadwater.gui.art;

import static deadwater.gui.art.Sheet.BODY;
import static deadwater.gui.draw.Colour.BLACK;

import deadwater.base.device.Button;
import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface.Pixels;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.picture.LedPainter;
import deadwater.leds.driver.Light;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The sheet that stands beside an exhibit's panel. It is a table with a picture at the start of each row, and then a
 * column for each language. Its type is the largest in which all of that fits the page.
 *
 * @param panel a level as the panel shows it
 * @param buttons those that a visitor has
 */
public record ExhibitSign(
        String title, List<Language> languages, Light panel, List<SignRow> cast, Set<Button> buttons) {
    private static final int MOST_COLUMNS = 4;
    private static final double LARGEST_TYPE = 24;
    // A word that is too long even at this size is broken.
    private static final double SMALL_TYPE = 9;
    private static final double GOAL_SCALE = 1.2;
    private static final double SMALLER = 0.97;
    // In sizes of the type.
    private static final double PICTURE_WIDTH = 7;
    private static final double RHYTHM_WIDTH = 12;
    private static final double PICTURE_HEIGHT = 2.6;
    private static final double FLAT_PICTURE_HEIGHT = 1.9;
    private static final double GAP = 0.7;

    /** @param picture draws into a box of this height */
    private record TableRow(Text words, double pictureHeight, BiConsumer<Pen, Box> picture) {
        String wordsIn(Language language) {
            return language.text(words.ordinal());
        }

        double type(double size) {
            return words == Text.SIGN_GOAL ? GOAL_SCALE * size : size;
        }
    }

    public void draw(Pen pen) {
        Sheet.clear(pen);
        double top = drawHeading(pen);
        List<TableRow> rows = rows();
        double size = LARGEST_TYPE;
        while (top + heightOf(pen, rows, size) > BODY.bottom() || breaksAWord(pen, rows, size)) {
            size *= SMALLER;
        }
        double spare = Math.min(size, (BODY.bottom() - top - heightOf(pen, rows, size)) / rows.size());
        for (TableRow row : rows) {
            double height = heightOf(pen, List.of(row), size) + spare;
            Sheet.drawRule(pen, BODY.left(), top);
            drawRow(pen, row, size, new Box(BODY.left(), top, BODY.width(), height));
            top += height;
        }
    }

    /** The title, with the panel beside it. Returns the y below them. */
    private double drawHeading(Pen pen) {
        double height = languages.size() == 1 ? 170 : 120;
        double width = Math.min(BODY.width() * 0.4, height * panel.width() / panel.height());
        Box picture = new Box(BODY.right() - width, BODY.top(), width, height);
        stamp(pen, panel, picture);
        double room = BODY.width() - width - 20;
        double size = 64;
        while (!fits(pen, size, room, height)) {
            size *= SMALLER;
        }
        Sheet.writeBeside(Sheet.text(pen, title, size, room), BODY.left(), picture.centreY());
        return picture.bottom() + 16;
    }

    /** Whether the title fits with none of its words broken. */
    private boolean fits(Pen pen, double size, double width, double height) {
        return Sheet.text(pen, title, size, width).height() <= height
                && (size < LARGEST_TYPE || isUnbroken(pen, title, size, width));
    }

    private boolean breaksAWord(Pen pen, List<TableRow> rows, double size) {
        return size > SMALL_TYPE
                && rows.stream()
                        .anyMatch(row -> languages.stream()
                                .anyMatch(language ->
                                        !isUnbroken(pen, row.wordsIn(language), row.type(size), textWidth(row, size))));
    }

    private static boolean isUnbroken(Pen pen, String words, double size, double width) {
        return Stream.of(words.split(" ", -1))
                .allMatch(word -> pen.text(word, size, BLACK).width() <= width);
    }

    private List<TableRow> rows() {
        List<TableRow> rows = new ArrayList<>();
        rows.add(new TableRow(Text.SIGN_GOAL, 0, (pen, box) -> {}));
        if (hasRhythms()) {
            rows.add(new TableRow(Text.SIGN_RHYTHMS, 0, (pen, box) -> {}));
        }
        for (SignRow kind : cast) {
            double height =
                    kind.looks().stream().mapToDouble(ExhibitSign::heightOf).sum();
            rows.add(new TableRow(
                    kind.words(), height, (pen, box) -> drawLooks(pen, kind.looks(), box, box.height() / height)));
        }
        rows.add(new TableRow(Text.SIGN_PAD, PICTURE_HEIGHT, ExhibitSign::drawPad));
        addButton(rows, Button.A, Text.SIGN_A, (pen, box) -> drawButton(pen, box, "A"));
        addButton(rows, Button.B, Text.SIGN_B, (pen, box) -> drawButton(pen, box, "B"));
        String menu = languages.get(0).text(Text.SIGN_MENU_BUTTON.ordinal());
        addButton(rows, Button.MENU, Text.SIGN_MENU, (pen, box) -> drawButton(pen, box, menu));
        return rows;
    }

    private void addButton(List<TableRow> rows, Button button, Text words, BiConsumer<Pen, Box> picture) {
        if (buttons.contains(button)) {
            rows.add(new TableRow(words, FLAT_PICTURE_HEIGHT, picture));
        }
    }

    private boolean hasRhythms() {
        return cast.stream().flatMap(kind -> kind.looks().stream()).anyMatch(SignRow.LedLook::isRhythm);
    }

    private static double heightOf(SignRow.LedLook look) {
        Light first = look.pictures().get(0);
        return first.width() >= 2 * first.height() ? FLAT_PICTURE_HEIGHT : PICTURE_HEIGHT;
    }

    private double heightOf(Pen pen, List<TableRow> rows, double size) {
        double total = 0;
        for (TableRow row : rows) {
            double tallest = row.pictureHeight() * size;
            for (int column = 0; column < columns(); column++) {
                tallest = Math.max(tallest, heightOf(paragraphs(pen, row, column, size), size));
            }
            total += tallest + GAP * size;
        }
        return total;
    }

    private static double heightOf(List<TextBlock> paragraphs, double size) {
        return paragraphs.stream().mapToDouble(TextBlock::height).sum() + (paragraphs.size() - 1) * GAP * size / 2;
    }

    private void drawRow(Pen pen, TableRow row, double size, Box box) {
        double height = row.pictureHeight() * size;
        row.picture().accept(pen, new Box(box.left(), box.centreY() - height / 2, pictureWidth(size), height));
        for (int column = 0; column < columns(); column++) {
            List<TextBlock> paragraphs = paragraphs(pen, row, column, size);
            double left = box.right() - (columns() - 1 - column) * columnWidth(size) - textWidth(row, size);
            double y = box.centreY() - heightOf(paragraphs, size) / 2;
            for (TextBlock paragraph : paragraphs) {
                y = Sheet.write(paragraph, left, y) + GAP * size / 2;
            }
        }
    }

    /** Languages that are too many for a column each share the columns, one under another. */
    private List<TextBlock> paragraphs(Pen pen, TableRow row, int column, double size) {
        List<TextBlock> paragraphs = new ArrayList<>();
        for (int i = column; i < languages.size(); i += columns()) {
            paragraphs.add(Sheet.text(pen, row.wordsIn(languages.get(i)), row.type(size), textWidth(row, size)));
        }
        return paragraphs;
    }

    private int columns() {
        int deep = (languages.size() + MOST_COLUMNS - 1) / MOST_COLUMNS;
        return (languages.size() + deep - 1) / deep;
    }

    private double pictureWidth(double size) {
        return size * (hasRhythms() ? RHYTHM_WIDTH : PICTURE_WIDTH);
    }

    private double columnWidth(double size) {
        return (BODY.width() - pictureWidth(size)) / columns();
    }

    /** A row with no picture takes that room too, unless it has columns to keep in line. */
    private double textWidth(TableRow row, double size) {
        return row.pictureHeight() == 0 && columns() == 1 ? BODY.width() : columnWidth(size) - 1.2 * size;
    }

    private static void drawLooks(Pen pen, List<SignRow.LedLook> looks, Box box, double size) {
        double top = box.top();
        for (SignRow.LedLook look : looks) {
            double height = heightOf(look) * size;
            double width = box.width() / (look.isRhythm() ? 1 : 2);
            double left = box.centreX() - width * look.pictures().size() / 2;
            for (Light picture : look.pictures()) {
                stamp(pen, picture, new Box(left, top, width, height).grown(-1));
                left += width;
            }
            top += height;
        }
    }

    /** Centres LEDs in a box, as large as they will go. */
    private static void stamp(Pen pen, Light light, Box box) {
        double pitch = Math.min(box.width() / (light.width() + 1), box.height() / (light.height() + 1));
        Pixels pixels = new LedPainter(Math.max(1, (int) (pitch * pen.surface().pixelsPerUnit()))).paint(light);
        pen.surface().stamp(pixels, box.centreX(), box.centreY());
    }

    private static void drawPad(Pen pen, Box box) {
        for (int arm = 0; arm < 4; arm++) {
            pen.at(
                    box.centreX(),
                    box.centreY(),
                    box.height(),
                    arm * Math.PI / 2,
                    at -> at.fill(
                            BLACK,
                            Shape.polygon(
                                    0.14, -0.07, 0.28, -0.07, 0.28, -0.18, 0.5, 0, 0.28, 0.18, 0.28, 0.07, 0.14,
                                    0.07)));
        }
    }

    private static void drawButton(Pen pen, Box box, String label) {
        double side = box.height();
        Pen.TextRun text = pen.text(label, 0.55 * side, BLACK).within(box.width() - side);
        double width = label.length() == 1 ? side : text.width() + 0.7 * side;
        pen.stroke(BLACK, 0.05 * side, box.resized(width, side).rounded(side / 2));
        text.centred(box.centreX(), box.centreY() + 0.36 * text.size());
    }
}
