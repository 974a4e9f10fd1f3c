package deadwater.game.screens.play;

import deadwater.game.model.Prompt;
import deadwater.game.screens.Presses;
import java.util.List;

/** What the pad, A and B do in a level that is still being played. Allocates nothing. */
interface PlayMode {
    void update(Presses presses, long now);

    void waitATurn(long now);

    List<Prompt> prompts();
}
