package deadwater.gui.keys;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of help, such as "Space" and "wait". It names a key of the keyboard and never a button of the handheld, since
 * the key that has an A on it walks left.
 *
 * @param action what the key does, or null if the tip is about several keys or about holding one
 */
public record KeyTip(String key, String verb, @Nullable KeyAction action) {
    public KeyTip(KeyAction action, String verb) {
        this(action.keyName(), verb, action);
    }

    /**
     * The help for the screen on show.
     *
     * @param inWindow whether there is a mouse, and a key can be held down, which a terminal cannot tell
     */
    public static List<KeyTip> allFor(ScreenCopy screen, boolean inWindow) {
        if (screen.takesDigits() && screen.content() instanceof Content.Digits code) {
            Text enter = code.cursor() == code.digits().length() - 1 ? Text.KEY_TIP_PLAY : Text.KEY_TIP_NEXT_DIGIT;
            return List.of(
                    new KeyTip("0-9", Text.KEY_TIP_TYPE.get(), null),
                    new KeyTip(Text.KEY_ARROWS.get(), Text.KEY_TIP_DIAL.get(), null),
                    new KeyTip(Text.KEY_ENTER.get(), enter.get(), KeyAction.A),
                    new KeyTip(KeyAction.MENU, Text.KEY_TIP_BACK.get()));
        }
        List<KeyTip> tips = new ArrayList<>();
        screen.prompts().forEach(prompt -> tips.add(of(prompt, inWindow)));
        if (screen.isInPlay()) {
            tips.add(new KeyTip(KeyAction.HINT, Text.KEY_TIP_HINT.get()));
            tips.add(new KeyTip(KeyAction.RESTART, Text.KEY_TIP_RESTART.get()));
        }
        if (screen.isInPlay() || screen.content() instanceof Content.Editing) {
            tips.add(new KeyTip(KeyAction.LAB, Text.KEY_TIP_LAB.get()));
        }
        return tips;
    }

    public static KeyTip of(Prompt prompt, boolean inWindow) {
        String verb = prompt.verb();
        return switch (prompt.control()) {
            case PAD -> new KeyTip(Text.KEY_ARROWS.get(), verb, null);
            case A, ANY -> new KeyTip(KeyAction.A, verb);
            case B -> new KeyTip(KeyAction.B, verb);
            case MENU -> new KeyTip(KeyAction.MENU, verb);
            case HOLD_A -> inWindow ? held(KeyAction.A, verb) : new KeyTip(KeyAction.PLAN_WAIT, verb);
            case HOLD_MENU -> inWindow ? held(KeyAction.MENU, verb) : new KeyTip(KeyAction.PEEK, verb);
        };
    }

    private static KeyTip held(KeyAction action, String verb) {
        return new KeyTip(Text.KEY_HOLD.with(action.keyName()), verb, null);
    }
}
