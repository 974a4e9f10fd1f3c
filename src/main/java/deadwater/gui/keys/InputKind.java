package deadwater.gui.keys;

import deadwater.base.text.Text;
import java.util.List;

/** What the player last used, so that help can name the control that they have. */
public enum InputKind {
    TOUCH(
            Text.TIP_MOVE_TOUCH,
            Text.TIP_WAIT_TOUCH,
            Text.TIP_UNDO_TOUCH,
            Text.TIP_PEEK_TOUCH,
            Text.TIP_HINT_TOUCH,
            Text.TIP_ROUTE_TOUCH),
    MOUSE(
            Text.TIP_MOVE_MOUSE,
            Text.TIP_WAIT_MOUSE,
            Text.TIP_UNDO_MOUSE,
            Text.TIP_PEEK_MOUSE,
            Text.TIP_HINT_MOUSE,
            Text.TIP_ROUTE_MOUSE),
    KEYS(
            Text.TIP_MOVE_KEYS,
            Text.TIP_WAIT_KEYS,
            Text.TIP_UNDO_KEYS,
            Text.TIP_PEEK_KEYS,
            Text.TIP_HINT_KEYS,
            Text.TIP_ROUTE_MOUSE),
    /** A gamepad, or the buttons of the pretend handheld. */
    PAD(
            Text.TIP_MOVE_PAD,
            Text.TIP_WAIT_PAD,
            Text.TIP_UNDO_PAD,
            Text.TIP_PEEK_PAD,
            Text.TIP_HINT_PAD,
            Text.TIP_ROUTE_TOUCH);

    /** In the order of each device's texts. */
    public enum Skill {
        MOVE,
        WAIT,
        UNDO,
        PEEK,
        HINT,
        SWIM_ROUTE
    }

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Text> tips;

    InputKind(Text... tips) {
        this.tips = List.of(tips);
    }

    public String howTo(Skill skill) {
        return tips.get(skill.ordinal()).get();
    }
}
