package deadwater.game.screens;

import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import java.util.List;

/** A screen with fixed prompts, which sets its description whenever that changes. */
public abstract class DescribedScreen implements Screen {
    private final List<Prompt> prompts;
    private Content content = Content.Plain.TITLE;
    private String caption = "";

    protected DescribedScreen(Prompt... prompts) {
        this.prompts = List.of(prompts);
    }

    protected final void describe(Content newContent, String newCaption) {
        content = newContent;
        caption = newCaption;
    }

    @Override
    public Content content() {
        return content;
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public final List<Prompt> prompts() {
        return prompts;
    }
}
