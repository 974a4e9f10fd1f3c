package deadwater.game.transfer;

import deadwater.base.text.Text;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Intake} did, in sentences for the user.
 *
 * @param first the level to show: the first that came as a file of its own, preferring one that can be played
 */
public record Receipt(
        List<String> news, List<String> troubles, @Nullable FirstLevel first) {
    private static final int MAX_TROUBLES_SHOWN = 5;

    /**
     * A level, ready to be played or edited.
     *
     * @param playable null if it has a flaw
     * @param stored the name of its file or draft in the store, or null if it could not be kept
     */
    public record FirstLevel(
            String text, @Nullable Level playable, @Nullable String stored) {}

    /** The first few troubles, and then the news. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>(troubles.subList(0, Math.min(troubles.size(), MAX_TROUBLES_SHOWN)));
        if (troubles.size() > MAX_TROUBLES_SHOWN) {
            lines.add(Text.FILES_MORE_TROUBLE.with(troubles.size() - MAX_TROUBLES_SHOWN));
        }
        lines.addAll(news);
        return lines;
    }
}
