package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
import java.util.List;

/** The screens that are neither a board nor a menu: a code, a setting and a notice. */
record Cards(PanePainter pane, ScreenCopy screen) {
    private static final double WIDEST = 420;
    private static final double LOW = 380;

    void code(Content.Digits code) {
        Column column = new Column(pane, pane.width(), WIDEST);
        if (!screen.takesDigits()) {
            addDigits(column, code, 72);
            addCaptionAndButtons(column);
            column.draw(pane, pane.area(), 0.45);
            return;
        }
        Box view = pane.below(pane.heading(Text.GUI_CODE_TITLE.get(), KeyAction.MENU));
        boolean isLow = view.height() < LOW && view.width() > WIDEST;
        addDigits(column, code, isLow ? 56 : 72);
        column.gap(Column.GAP);
        List<PushButton> keys = new ArrayList<>();
        for (int digit = 1; digit <= 9; digit++) {
            keys.add(digitKey(digit));
        }
        keys.add(PushButton.of(Text.GUI_CODE_PREVIOUS, Symbol.LEFT, KeyAction.LEFT)
                .withFace(""));
        keys.add(digitKey(0));
        keys.add(PushButton.of(Text.GUI_CODE_ENTER, Symbol.YES, KeyAction.A)
                .withFace("")
                .looking(Look.PRIMARY, true));
        int perRow = isLow ? 6 : 3;
        for (int first = 0; first < keys.size(); first += perRow) {
            column.addRow(keys.subList(first, first + perRow), false, isLow ? 52 : 60);
        }
        column.draw(pane, view, 0.4);
    }

    private static PushButton digitKey(int digit) {
        String face = Integer.toString(digit);
        return PushButton.of(face, null, new Click.Ask(new Request.TypeDigit(digit)))
                .withFace("")
                .withPicture((pen, x, y, size, colour) ->
                        pen.paragraph(face, 24, colour, 2 * size).centredIn(Box.square(x, y, size)));
    }

    private static void addDigits(Column column, Content.Digits code, double height) {
        column.add(height, (at, row) -> {
            double pitch = (row.width() + Column.GAP) / code.digits().length();
            for (int i = 0; i < code.digits().length(); i++) {
                Box box = new Box(row.left() + i * pitch, row.top(), pitch - Column.GAP, height);
                boolean atCursor = i == code.cursor();
                at.pen().fill(atCursor ? Colour.GOLD : Colour.BLACK.faded(0.4), box.rounded(8));
                at.pen()
                        .paragraph(code.digits().substring(i, i + 1), 32, atCursor ? Colour.INK : Colour.TEXT, pitch)
                        .centredIn(box);
            }
        });
    }

    void gauge(Content.Gauge gauge) {
        Column column = new Column(pane, pane.width(), WIDEST);
        column.symbol(Symbol.of(gauge.icon()), pane.height() < LOW ? 48 : 88);
        column.text(screen.caption(), 17, Colour.TEXT);
        column.gap(Column.GAP);
        column.add(48, (at, row) -> {
            double side = row.height();
            PushButton.of(Text.GUI_GAUGE_LESS, null, KeyAction.LEFT)
                    .withFace("−")
                    .draw(at, new Box(row.left(), row.top(), side, side));
            double step = (row.width() - 2 * side - 2 * Column.GAP) / (gauge.most() + 1);
            for (int level = 0; level <= gauge.most(); level++) {
                // The lit notches are taller as well as gold.
                Box notch = new Box(row.left() + side + Column.GAP + level * step, row.top(), step, side);
                boolean lit = level <= gauge.level();
                at.pen()
                        .fill(
                                lit ? Colour.GOLD : PanePainter.UNLIT,
                                notch.resized(step - 3, lit ? side : side / 2).rounded(4));
            }
            PushButton.of(Text.GUI_GAUGE_MORE, null, KeyAction.RIGHT)
                    .withFace("+")
                    .draw(at, new Box(row.right() - side, row.top(), side, side));
        });
        column.gap(Column.GAP);
        column.buttons(
                List.of(PushButton.of(Text.GUI_GAUGE_KEEP, Symbol.YES, KeyAction.A)
                        .looking(Look.PRIMARY, true)),
                false);
        column.draw(pane, pane.area(), 0.45);
    }

    void notice(Content.Notice notice) {
        Column column = new Column(pane, pane.width(), WIDEST);
        column.symbol(Symbol.of(notice.icon()), pane.height() < LOW ? 56 : 112);
        if (screen.offers(Text.PROMPT_GO_ON_PLAYING)) {
            column.text(notice.word(), 40, Colour.GOLD);
        }
        addCaptionAndButtons(column);
        column.draw(pane, pane.area(), 0.45);
    }

    private void addCaptionAndButtons(Column column) {
        column.gap(Column.GAP);
        column.text(screen.caption(), 19, Colour.TEXT);
        column.gap(2 * Column.GAP);
        column.buttons(promptButtons(screen), false);
    }

    /** A button for each thing that the handheld's buttons do. */
    static List<PushButton> promptButtons(ScreenCopy screen) {
        List<PushButton> buttons = new ArrayList<>();
        for (Prompt prompt : screen.prompts()) {
            KeyAction action = prompt.control() == Prompt.Input.PAD
                    ? KeyAction.RIGHT
                    : KeyTip.of(prompt, true).action();
            String verb = prompt.verb();
            if (action != null && !verb.isEmpty()) {
                String label = Character.toUpperCase(verb.charAt(0)) + verb.substring(1);
                buttons.add(PushButton.of(label, null, new Click.Press(action))
                        .looking(Look.PRIMARY, action == KeyAction.A));
            }
        }
        return buttons;
    }
}
