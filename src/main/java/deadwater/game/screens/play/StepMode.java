package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Presses;
import deadwater.rules.Move;
import java.util.List;

/** Each press is a turn. */
record StepMode(LiveBoard board) implements PlayMode {
    private static final List<Prompt> PROMPTS = List.of(
            new Prompt(Input.PAD, Text.PROMPT_MOVE),
            new Prompt(Input.A, Text.PROMPT_WAIT),
            new Prompt(Input.B, Text.PROMPT_UNDO));

    @Override
    public void update(Presses presses, long now) {
        if (presses.anyPressed()) {
            // Only the mouse lays a trail in this mode, and the buttons take over from it.
            board.session().trail().clear();
        }
        Move pressed = presses.pressedDirection();
        Move held = presses.heldDirection();
        if (pressed != null) {
            board.move(pressed, now);
        } else if (presses.justPressed(Button.A)) {
            board.move(Move.WAIT, now);
        } else if (presses.pressedOrRepeated(Button.B)) {
            board.undo(presses.justPressed(Button.B), now);
        } else if (held != null
                && board.animation().isSettled()
                && board.session().isSafe(held)) {
            // Only a press may walk into a catch: nobody means to by leaving a thumb on the pad.
            board.move(held, now);
        }
    }

    @Override
    public void waitATurn(long now) {
        board.session().trail().clear();
        board.move(Move.WAIT, now);
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
