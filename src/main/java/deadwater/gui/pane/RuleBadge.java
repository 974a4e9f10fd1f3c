package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Pen.TextRun;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.pane.BoardArrangement.Detail;
import deadwater.rules.Level;
import java.util.List;
import java.util.stream.Stream;

/** The badge of a rule that is not the usual one: its symbol and name, and perhaps its sentence. */
enum RuleBadge {
    SLIDE(Symbol.SLIDE, Text.GUI_RULE_SLIDE_NAME, Text.GUI_RULE_SLIDE),
    GRAB(Symbol.GRAB, Text.GUI_RULE_GRAB_NAME, Text.GUI_RULE_GRAB),
    HUNGRY(Symbol.HUNGRY, Text.GUI_RULE_HUNGRY_NAME, Text.GUI_RULE_HUNGRY),
    GATES(Symbol.GATE, Text.GUI_RULE_GATES_NAME, Text.GUI_RULE_GATES);

    static final double HEIGHT = PanePainter.LEAST_CONTROL;

    private static final double INDENT = 38;
    private static final double PADDING = 12;
    // A badge without its sentence is drawn smaller than the control that a finger hits.
    private static final double SHORT_HEIGHT = 34;

    private final Symbol symbol;
    private final Text title;
    private final Text sentence;

    RuleBadge(Symbol symbol, Text title, Text sentence) {
        this.symbol = symbol;
        this.title = title;
        this.sentence = sentence;
    }

    static List<RuleBadge> allOf(Level level) {
        return Stream.of(values()).filter(badge -> badge.isInForce(level)).toList();
    }

    private boolean isInForce(Level level) {
        return switch (this) {
            case SLIDE -> level.rules().slide();
            case GRAB -> level.rules().grab();
            case HUNGRY -> level.rules().hungry();
            case GATES -> level.grid().hasGates();
        };
    }

    private Colour colour() {
        return switch (this) {
            case SLIDE -> Colour.FOAM;
            case GRAB -> new Colour(0xd5b0ff);
            case HUNGRY -> new Colour(0xff9c9c);
            case GATES -> Colour.GATE;
        };
    }

    String sentence() {
        return sentence.get();
    }

    String label() {
        return Text.GUI_RULE_LABEL.with(title.get(), sentence());
    }

    /** The size of the badge, at the origin. A sentence wraps to keep within the width. */
    Box measure(Pen pen, Detail detail, double width) {
        if (!isNamed(detail)) {
            return new Box(0, 0, HEIGHT, HEIGHT);
        }
        TextBlock lines = lines(pen, detail, width);
        double words = Math.max(name(pen).width(), lines.width());
        return new Box(0, 0, INDENT + words + PADDING + 1, Math.max(HEIGHT, 30 + lines.height()));
    }

    void draw(Pen pen, Box box, Detail detail, boolean lit) {
        boolean explained = detail == Detail.SENTENCES;
        Box face = explained ? box : box.resized(box.width(), SHORT_HEIGHT);
        pen.fill(Colour.INK.faded(0.72), face.rounded(SHORT_HEIGHT / 2));
        pen.stroke(colour().faded(lit ? 1 : 0.35), lit ? 2 : 1, face.rounded(SHORT_HEIGHT / 2));
        symbol.draw(pen, isNamed(detail) ? box.left() + INDENT / 2 + 1 : box.centreX(), box.centreY(), 22, colour());
        if (isNamed(detail)) {
            name(pen).from(box.left() + INDENT, explained ? box.top() + 20 : box.centreY() + 5);
            lines(pen, detail, box.width()).from(box.left() + INDENT, box.top() + 23);
        }
    }

    private static boolean isNamed(Detail detail) {
        return detail == Detail.NAMES || detail == Detail.SENTENCES;
    }

    /** The sentence alone, in a card above or below a short badge and within the room. */
    void drawTip(PanePainter pane, Box badge, Box room) {
        TextBlock lines = pane.pen().paragraph(sentence(), 16, Colour.TEXT, room.width() - 4 * PADDING);
        double width = lines.width() + 2 * PADDING;
        double height = lines.height() + 2 * PADDING;
        double left = Math.min(badge.centreX() - width / 2, room.right() - PADDING - width);
        double top = badge.top() - height > room.top() + HEIGHT ? badge.top() - height : badge.bottom();
        Box card = new Box(Math.max(room.left() + PADDING, left), top, width, height);
        pane.card(card);
        lines.centred(card.centreX(), top + PADDING);
    }

    private TextRun name(Pen pen) {
        return pen.text(title.get(), 14, colour());
    }

    private TextBlock lines(Pen pen, Detail detail, double width) {
        return pen.paragraph(detail == Detail.SENTENCES ? sentence() : "", 14, Colour.TEXT, width - INDENT - PADDING);
    }
}
