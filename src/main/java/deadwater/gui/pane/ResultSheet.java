package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Score;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
import java.util.List;

/** A win's stars and what to do next, to go beside the won board. */
public final class ResultSheet {
    private static final double STAR = 30;
    private static final double SMALL_STAR = 18;
    private static final int LARGE_BUTTONS = 2;

    private ResultSheet() {}

    /** The game's own items, and then those that only a large view has. */
    public static List<PushButton> buttons(ScreenCopy screen, Content.Result result, boolean isKiosk) {
        List<PushButton> buttons = new ArrayList<>();
        for (MenuItem item : result.items()) {
            buttons.add(PushButton.of(item, buttons.size(), false));
        }
        if (!result.toCopy().isEmpty() && !isKiosk) {
            buttons.add(PushButton.toShare(result.toCopy()));
        }
        buttons.add(
                screen.offers(Text.PROMPT_BACK_TO_EDITOR)
                        ? PushButton.of(Text.GUI_RESULT_EDITOR, Symbol.PENCIL, KeyAction.MENU)
                        : PushButton.of(Text.GUI_RESULT_HOME, Symbol.HOME, KeyAction.MENU));
        return buttons;
    }

    static void addTo(Column column, PanePainter pane, ScreenCopy screen, Content.Result result, PaneOptions options) {
        addScore(column, pane, result.score());
        List<PushButton> buttons = buttons(screen, result, options.isKiosk());
        int cursor = Math.min(options.resultCursor(), buttons.size() - 1);

        buttons.set(cursor, buttons.get(cursor).looking(Look.CHOSEN, true));
        int large = Math.min(LARGE_BUTTONS, buttons.size());
        column.buttons(buttons.subList(0, large), false);
        if (!column.holdsInOneRow(buttons.subList(large, buttons.size()), true, 1)) {
            for (int i = large; i < result.items().size(); i++) {
                buttons.set(i, buttons.get(i).withFace(shortLabel(result.items().get(i))));
            }
        }
        column.buttons(buttons.subList(large, buttons.size()), true);
    }

    private static String shortLabel(MenuItem item) {
        return switch (item.choice()) {
            case WATCH_OWN -> Text.GUI_RESULT_OWN_FACE.get();
            case WATCH_PAR -> Text.GUI_RESULT_PAR_FACE.get();
            case KEEP -> Text.GUI_RESULT_KEEP_FACE.get();
            default -> item.label();
        };
    }

    private static void addScore(Column column, PanePainter pane, Score score) {
        if (score.isShortest()) {
            // A class that is asked for the least distance has its right answer, whatever the stars say.
            column.text(Text.GUI_RESULT_SHORTEST.get(), 20, Colour.GOLD);
            column.gap(-Column.GAP / 2);
            column.text(Text.GUI_RESULT_TRAVELLED.with(score.distance()), 16, Colour.TEXT);
        }
        double star = score.isShortest() ? SMALL_STAR : STAR;
        double marks = score.par() == 0 ? 0 : (score.pearl() ? 4.2 : 3.3) * star + Column.GAP;
        TextBlock won = pane.pen()
                .balanced(
                        Text.GUI_RESULT_WON.with(score.turns()),
                        score.isShortest() ? PanePainter.LEAST_TEXT : 19,
                        Colour.TEXT,
                        column.width() - marks);
        column.add(Math.max(star + 4, won.height()), (at, box) -> {
            double left = box.centreX() - (marks + won.width()) / 2;
            if (marks > 0) {
                at.stars(score.stars(), left + 1.6 * star, box.centreY(), star);
            }
            if (score.pearl()) {
                at.pearl(left + 3.7 * star, box.centreY(), 0.8 * star);
            }
            won.from(left + marks, box.centreY() - won.height() / 2);
        });
        column.gap(-Column.GAP / 2);
        for (String detail : details(score)) {
            column.text(detail, PanePainter.LEAST_TEXT, Colour.FOAM);
            column.gap(-Column.GAP);
        }
        column.gap(1.5 * Column.GAP);
    }

    private static List<String> details(Score score) {
        Text pearl = score.pearl()
                ? Text.GUI_RESULT_PEARL
                : score.turns() > score.par() ? Text.GUI_RESULT_PAR : Text.GUI_RESULT_HINTED;
        List<String> details = new ArrayList<>();
        if (score.pearl() || !score.isShortest()) {
            details.add((score.par() == 0 ? Text.GUI_RESULT_NO_PAR : pearl).with(score.par()));
        }
        if (score.leastDistance() > 0 && !score.isShortest()) {
            details.add(Text.RESULT_DISTANCE.with(score.distance(), score.leastDistance()));
        }
        if (score.streak() > 0) {
            details.add(Text.GUI_RESULT_STREAK.with(score.streak()));
        }
        return details;
    }
}
