package deadwater.commands.doctor;

import deadwater.base.text.Languages;
import deadwater.hosts.disk.LanguageFolders;
import java.util.List;
import java.util.stream.Stream;

/** Whether every line of the owner's language files is used. */
public final class LanguageCheck {
    private static final int MOST_NAMED = 10;

    private LanguageCheck() {}

    public static Finding run(LanguageFolders found) {
        Languages languages = new Languages(List.of(), found.files());
        List<String> mistakes = Stream.concat(found.passedOver().stream(), languages.mistakes().stream())
                .toList();
        if (mistakes.isEmpty()) {
            return Finding.ok(String.join(", ", languages.names()));
        }
        String more = mistakes.size() > MOST_NAMED ? "; and " + (mistakes.size() - MOST_NAMED) + " more" : "";
        return Finding.warning("Passed over: "
                + String.join("; ", mistakes.subList(0, Math.min(MOST_NAMED, mistakes.size()))) + more);
    }
}
