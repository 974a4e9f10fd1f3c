package deadwater.base.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The languages that a device has: the built-in ones, and its owner's files. Each is read when it is first asked for. */
public final class Languages {
    public static final String ENGLISH = "en";
    public static final List<String> BUILT_IN = List.of(ENGLISH, "fr", "de", "es");

    /** An owner's file. */
    public record OwnLanguage(String name, String source, String text) {}

    private final List<String> preferred;
    private final List<OwnLanguage> own;
    private final List<String> names;
    private final Map<String, Language> read = new HashMap<>();

    /**
     * @param preferred the system's or the browser's languages, the best first, such as {@code fr-CA}
     * @param own with names in lower case. Of two with one name, the later wins.
     */
    public Languages(List<String> preferred, List<OwnLanguage> own) {
        this.preferred = preferred;
        this.own = own;
        Set<String> all = new LinkedHashSet<>(BUILT_IN);
        for (OwnLanguage file : own) {
            all.add(file.name());
        }
        names = List.copyOf(all);
    }

    public static Languages builtIn() {
        return new Languages(List.of(), List.of());
    }

    public List<String> names() {
        return names;
    }

    /** Those of the wanted languages that there are. If there is none, the system's, or else English. */
    public List<String> choose(List<String> wanted) {
        List<String> found = among(wanted);
        if (found.isEmpty()) {
            found = among(preferred);
            return List.of(found.isEmpty() ? ENGLISH : found.get(0));
        }
        return found;
    }

    public boolean has(String wanted) {
        return !among(List.of(wanted)).isEmpty();
    }

    /** {@code FR} and {@code fr_CA.UTF-8} both mean {@code fr}, unless an owner's file has the longer name. */
    private List<String> among(List<String> wanted) {
        List<String> found = new ArrayList<>();
        for (String typed : wanted) {
            String whole = typed.toLowerCase(Locale.ROOT);
            String name = names().contains(whole) ? whole : whole.split("[-_.@]", -1)[0];
            if (names().contains(name) && !found.contains(name)) {
                found.add(name);
            }
        }
        return found;
    }

    /** Takes one of the {@link #names}. */
    public Language get(String name) {
        if (!read.containsKey(name)) {
            read.put(name, read(name));
        }
        return Objects.requireNonNull(read.get(name));
    }

    /** Every mistake in the owner's files, each with its file and its line. */
    public List<String> mistakes() {
        return own.stream()
                .flatMap(file -> new LanguageFile(file.source(), file.text()).mistakes().stream())
                .toList();
    }

    private Language read(String name) {
        boolean isBuiltIn = BUILT_IN.contains(name);
        Language base = isBuiltIn && !name.equals(ENGLISH) ? Language.builtIn(name) : Language.ENGLISH;
        Map<Text, String> texts = new HashMap<>();
        if (!isBuiltIn) {
            // A new language that does not name itself must not be listed as English.
            texts.put(Text.LANGUAGE_NAME, name);
            texts.put(Text.LANGUAGE_NAME_LED, name.toUpperCase(Locale.ROOT));
        }
        for (OwnLanguage file : own) {
            if (file.name().equals(name)) {
                new LanguageFile(file.source(), file.text()).texts().forEach((key, text) -> {
                    boolean namesIt = key == Text.LANGUAGE_NAME || key == Text.LANGUAGE_NAME_LED;
                    if (isBuiltIn || !namesIt || !text.equals(base.text(key.ordinal()))) {
                        texts.put(key, text);
                    }
                });
            }
        }
        return texts.isEmpty() ? base : new Language(key -> texts.getOrDefault(key, base.text(key.ordinal())));
    }
}
