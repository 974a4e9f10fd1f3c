package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.InputKind.Skill;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.PushButton.Look;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.rules.Outcome;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What goes with a board that is played, taught or searched: a message between small tools, and five buttons. */
record PlayControls(PanePainter pane, ScreenCopy screen, BoardCopy board, PaneOptions options, boolean planning) {
    private static final double MESSAGE_HEIGHT = 54;
    private static final double TOOL = PanePainter.LEAST_CONTROL;

    /** @param aside a sentence to show in place of the screen's own, or empty */
    void addTo(Column column, String aside) {
        if (screen.content() == Content.Plain.LAB) {
            addMessage(pane, column, List.of(), screen.caption(), "", options.viewSwitch());
            column.buttons(labButtons(), true);
            return;
        }
        String news = aside.isEmpty() ? news() : aside;
        String tip = aside.isEmpty() ? tip() : "";
        boolean isApart = isLesson() || Dock.isBeside(pane);
        if (isApart) {
            column.text(news, 15, Colour.TEXT);
        }
        addMessage(pane, column, tools(), isApart ? "" : news, tip, options.viewSwitch());
        column.buttons(playButtons(), true);
    }

    /** The height of the rows while there is no news. */
    double leastHeight() {
        Column column = Dock.column(pane);
        column.gap(MESSAGE_HEIGHT + Column.GAP);
        column.buttons(playButtons(), true);
        return column.height();
    }

    /** A sentence and a tip, between small buttons. */
    static void addMessage(
            PanePainter pane,
            Column column,
            List<PushButton> tools,
            String news,
            String tip,
            @Nullable PushButton viewSwitch) {
        double left = tools.size() * (TOOL + Column.GAP);
        double right = viewSwitch == null ? 0 : TOOL + Column.GAP;
        // Where there is room, the words stay in the middle though the sides differ.
        double slack = column.width() > 480 ? Math.abs(left - right) : 0;
        double width = column.width() - left - right - slack;
        double middle = slack > 0 ? column.width() / 2 : left + width / 2;
        double size = width > 380 ? 16 : PanePainter.LEAST_TEXT;
        TextBlock first = pane.pen().balanced(news, size, Colour.TEXT, width);
        TextBlock second = pane.pen().balanced(tip, size, Colour.GOLD, width);
        double height = first.height() + second.height();
        pane.targets().say(tip);
        column.add(Math.max(MESSAGE_HEIGHT, height), (at, box) -> {
            double top = box.centreY() - height / 2;
            first.centred(box.left() + middle, top);
            second.centred(box.left() + middle, top + first.height());
            drawTools(at, box, tools, viewSwitch, height == 0);
        });
    }

    /** They have their names on them while there is no message, if those fit. */
    private static void drawTools(
            PanePainter pane, Box row, List<PushButton> tools, @Nullable PushButton viewSwitch, boolean isFree) {
        List<PushButton> all = Stream.concat(
                        tools.stream(), viewSwitch == null ? Stream.empty() : Stream.of(viewSwitch))
                .toList();
        boolean named = isFree
                && all.stream()
                                .mapToDouble(tool -> tool.width(pane.pen(), false, 1) + Column.GAP)
                                .sum()
                        <= row.width();
        double left = row.left();
        for (int i = 0; i < all.size(); i++) {
            PushButton tool = named ? all.get(i) : all.get(i).withFace("");
            double width = tool.width(pane.pen(), false, 1);
            tool.draw(
                    pane,
                    new Box(i < tools.size() ? left : row.right() - width, row.centreY() - TOOL / 2, width, TOOL));
            left += width + Column.GAP;
        }
    }

    private boolean isLesson() {
        return screen.content() instanceof Content.Practice;
    }

    private boolean isPeeking() {
        return screen.offers(Text.PROMPT_LOOK_AROUND)
                || (!board.ways().isEmpty() && !screen.offers(Text.PROMPT_TRY_IT));
    }

    // Otherwise the caption is the level's title, which is over the board already.
    private String news() {
        boolean hasNews = isLesson()
                || isPeeking()
                || board.outcome() != Outcome.PLAYING
                || board.hint() != null
                || board.search() != null;
        return hasNews ? screen.caption() : "";
    }

    private String tip() {
        Skill skill = skill();
        return skill == null ? "" : options.device().howTo(skill);
    }

    private @Nullable Skill skill() {
        if (board.outcome() == Outcome.CAUGHT && screen.offers(Text.PROMPT_UNDO)) {
            return Skill.UNDO;
        }
        if (!board.trail().isEmpty() && !planning && board.outcome() == Outcome.PLAYING) {
            return Skill.SWIM_ROUTE;
        }
        if (screen.content() instanceof Content.Practice lesson) {
            return switch (lesson.notice().icon()) {
                case WAIT -> Skill.WAIT;
                case EYE -> Skill.PEEK;
                case HINT -> Skill.HINT;
                default -> Skill.MOVE;
            };
        }
        boolean isListed = options.namesKeys() && options.device() == InputKind.KEYS;
        return board.turns() == 0 && !planning && !isListed && news().isEmpty() ? Skill.MOVE : null;
    }

    private List<PushButton> tools() {
        PushButton peek = PushButton.of(Text.GUI_BAR_PEEK, Symbol.EYE, Request.Shortcut.PEEK)
                .looking(Look.PRIMARY, isPeeking());
        return planning
                ? List.of(peek, PushButton.of(Text.GUI_BAR_PLAN_WAIT, Symbol.WAIT, Request.Shortcut.WAIT))
                : List.of(peek);
    }

    private List<PushButton> playButtons() {
        // While a lesson plays itself there is nothing of the player's to undo, and B would skip it.
        boolean canUndo = !screen.offers(Text.PROMPT_TRY_IT);
        PushButton undo = canUndo
                ? pressing(Text.GUI_BAR_UNDO, Symbol.UNDO, KeyAction.B).looking(Look.PRIMARY, skill() == Skill.UNDO)
                : keyed(PushButton.of(Text.GUI_BAR_UNDO.get(), Symbol.UNDO, new Click.Run(() -> {})), KeyAction.B)
                        .looking(Look.DISABLED, true);
        PushButton wait = planning
                ? pressing(Text.GUI_BAR_RUN, Symbol.PLAY, KeyAction.A)
                        .looking(Look.PRIMARY, !board.trail().isEmpty())
                : keyed(PushButton.of(Text.GUI_BAR_WAIT, Symbol.WAIT, Request.Shortcut.WAIT), KeyAction.A)
                        .looking(Look.PRIMARY, skill() == Skill.WAIT);
        PushButton hint =
                pressing(Text.GUI_BAR_HINT, Symbol.HINT, KeyAction.HINT).looking(Look.PRIMARY, skill() == Skill.HINT);
        PushButton restart = pressing(Text.GUI_BAR_RESTART, Symbol.RESTART, KeyAction.RESTART);
        if (!isLesson()) {
            PushButton leave = screen.offers(Text.PROMPT_BACK_TO_EDITOR)
                    ? pressing(Text.GUI_BAR_EDIT, Symbol.PENCIL, KeyAction.MENU)
                    : pressing(Text.GUI_BAR_MENU, Symbol.MENU, KeyAction.MENU);
            return List.of(undo, wait, hint, restart, leave);
        }
        boolean skipsByA = screen.prompts().contains(new Prompt(Prompt.Input.A, Text.PROMPT_SKIP));
        PushButton skip = keyed(
                PushButton.of(Text.GUI_BAR_SKIP, Symbol.SKIP, Request.Shortcut.SKIP),
                skipsByA ? KeyAction.A : KeyAction.MENU);
        return List.of(undo, skipsByA ? wait.withKey("") : wait, hint, restart, skip);
    }

    private List<PushButton> labButtons() {
        return List.of(
                PushButton.of(Text.GUI_BAR_LAB_FIRST, Symbol.REWIND, KeyAction.UP),
                PushButton.of(Text.GUI_BAR_LAB_BACK, Symbol.BACK, KeyAction.LEFT),
                PushButton.of(Text.GUI_BAR_LAB_NEXT, Symbol.NEXT, KeyAction.RIGHT)
                        .looking(Look.PRIMARY, true),
                pressing(Text.GUI_BAR_LAB_KEEP, Symbol.RINGS, KeyAction.A),
                pressing(Text.GUI_BAR_LAB_CLOSE, Symbol.NO, KeyAction.B));
    }

    private PushButton pressing(Text label, Symbol symbol, KeyAction action) {
        return keyed(PushButton.of(label, symbol, action), action);
    }

    private PushButton keyed(PushButton button, KeyAction action) {
        return options.namesKeys() ? button.withKey(action.keyName()) : button;
    }
}
