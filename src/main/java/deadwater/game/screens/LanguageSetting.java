package deadwater.game.screens;

import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.game.progress.Progress;
import java.util.List;

/** Which language the game speaks: the player's choice, or else the config's first, or else the system's. */
public final class LanguageSetting {
    private final Languages languages;
    private final List<String> configured;
    private final Progress progress;
    private Language applied = Language.ENGLISH;

    /** @param wanted those that the config names */
    public LanguageSetting(Languages languages, List<String> wanted, Progress progress) {
        this.languages = languages;
        configured = languages.choose(wanted);
        this.progress = progress;
        apply();
    }

    /** Those of the config, or the one of the system. */
    public List<String> configured() {
        return configured;
    }

    /** What a player may choose from: the config's list if it has several, and otherwise all. */
    public List<String> offered() {
        return configured.size() > 1 ? configured : languages.names();
    }

    public Language get(String name) {
        return name.equals(current()) ? Language.current() : languages.get(name);
    }

    public String current() {
        String[] choice = progress.preferences().language().split(" ", -1);
        boolean holds = choice.length == 2
                && choice[1].equals(configured.get(0))
                && offered().contains(choice[0]);
        return holds ? choice[0] : configured.get(0);
    }

    public void choose(String name) {
        progress.preferences(progress.preferences().withLanguage(name + " " + configured.get(0)));
        apply();
    }

    void apply() {
        Language wanted = languages.get(current());
        if (!wanted.equals(applied)) {
            applied = wanted;
            Language.use(wanted);
        }
    }
}
