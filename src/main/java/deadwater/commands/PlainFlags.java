package deadwater.commands;

import java.nio.file.InvalidPathException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses the usual spelling of {@code play}, which is flags with a value after each, as in {@code --display pi}. Setting
 * picocli up would take as long as all the rest of the start. Every other spelling, and every mistake, is left to it.
 */
final class PlainFlags {
    private PlainFlags() {}

    /** The command as picocli would have filled it in, or null if these words need picocli. */
    static @Nullable PlayCommand parse(List<String> words) {
        PlayCommand play = new PlayCommand();
        for (int at = 0; at < words.size(); at += 2) {
            boolean hasValue = at + 1 < words.size() && !words.get(at + 1).startsWith("-");
            boolean isRepeated = words.indexOf(words.get(at)) < at;
            try {
                if (!hasValue || isRepeated || !play.set(words.get(at), words.get(at + 1))) {
                    return null;
                }
            } catch (InvalidPathException e) {
                return null;
            }
        }
        return play;
    }
}
