package deadwater.gui.keys;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyTipTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theHelpNamesOnlyKeysThatNoLayoutMoves(boolean inWindow) {
        Prompt[] prompts = Arrays.stream(Prompt.Input.values())
                .map(control -> new Prompt(control, Text.PROMPT_MOVE))
                .toArray(Prompt[]::new);
        assertThat(KeyTip.allFor(ScreenCopies.of(Content.Plain.BOARD, prompts), inWindow))
                .hasSize(prompts.length + 3)
                .allMatch(tip -> tip.key().matches("(hold )?(arrows|Space|Backspace|Esc|F\\d)"));
    }

    @Test
    void aTerminalIsNeverToldToHoldAKey() {
        assertThat(KeyTip.allFor(ScreenCopies.playing(Boards.BITE), false))
                .extracting(tip -> tip.key() + " " + tip.verb())
                .containsExactly(
                        "arrows move", "Space wait", "Backspace undo", "F3 peek", "F2 hint", "F5 restart", "F6 lab");
    }

    @Test
    void noLetterHasTwoActions() {
        for (KeyAction action : KeyAction.values()) {
            action.letters()
                    .chars()
                    .forEach(letter -> assertThat(KeyAction.ofLetter(letter)).isEqualTo(action));
        }
    }
}
