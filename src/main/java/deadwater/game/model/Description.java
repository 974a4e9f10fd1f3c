package deadwater.game.model;

import java.util.List;

/** A screen as a frontend sees it. Call it on the game thread; what it returns is immutable. */
public interface Description {
    Content content();

    /** One printable line that says what the panel shows. It names no button. */
    String caption();

    List<Prompt> prompts();
}
