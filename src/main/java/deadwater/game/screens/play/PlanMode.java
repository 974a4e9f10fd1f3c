package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.screens.Presses;
import deadwater.rules.Move;
import deadwater.rules.Trail;
import java.util.List;

/** The pad lays a trail while the enemies stay still, and A runs it. */
record PlanMode(LiveBoard board, TrailRunner runner) implements PlayMode {
    private static final List<Prompt> PROMPTS = List.of(
            new Prompt(Input.PAD, Text.PROMPT_PLAN),
            new Prompt(Input.A, Text.PROMPT_RUN),
            new Prompt(Input.HOLD_A, Text.PROMPT_PLAN_A_WAIT),
            new Prompt(Input.B, Text.PROMPT_UNDO));

    @Override
    public void update(Presses presses, long now) {
        Move direction = presses.pressedOrRepeatedDirection();
        if (direction != null) {
            if (!extend(direction, now) && presses.pressedDirection() != null) {
                board.bump(direction, now);
            }
        } else if (presses.justHeld(Button.A)) {
            extend(Move.WAIT, now);
        } else if (presses.justTapped(Button.A)) {
            runner.startOrPause();
            if (board.session().trail().length() == 0) {
                board.bump(Move.WAIT, now);
            }
        } else if (presses.pressedOrRepeated(Button.B)) {
            takeBack(presses.justPressed(Button.B), now);
        }
    }

    @Override
    public void waitATurn(long now) {
        extend(Move.WAIT, now);
    }

    private boolean extend(Move move, long now) {
        boolean extended = board.session().extendTrail(move);
        if (extended) {
            board.acknowledge(move == Move.WAIT ? Sound.SELECT : Sound.STEP, now);
        }
        return extended;
    }

    private void takeBack(boolean freshPress, long now) {
        runner.pause();
        Trail trail = board.session().trail();
        if (trail.length() > 0) {
            trail.removeLast();
            board.acknowledge(Sound.UNDO, now);
        } else if (freshPress && board.session().bringBackTrail()) {
            board.acknowledge(Sound.UNDO, now);
        } else {
            board.undo(freshPress, now);
            if (freshPress) {
                board.session().bringBackTrail();
            }
        }
    }

    @Override
    public List<Prompt> prompts() {
        return PROMPTS;
    }
}
