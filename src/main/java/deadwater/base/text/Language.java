package deadwater.base.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** One text for each key of {@link Text}. Immutable, so any thread may read it. The English file explains the syntax. */
public final class Language {
    public static final Language ENGLISH = builtIn(Languages.ENGLISH);

    private static Language current = ENGLISH;

    private final String[] texts;
    private final List<String> singularNumbers;

    public Language(Function<Text, String> translation) {
        Text[] keys = Text.values();
        texts = new String[keys.length];
        for (Text key : keys) {
            texts[key.ordinal()] = translation.apply(key);
        }
        singularNumbers = List.of(texts[Text.LANGUAGE_SINGULAR.ordinal()].split(" ", 0));
    }

    public static String resource(String name) {
        return "languages/" + name + ".properties";
    }

    public static Language current() {
        return current;
    }

    /** Texts that were made before this call stay as they are. */
    public static void use(Language language) {
        current = language;
    }

    /** Makes something with this language's texts, such as a sheet or an invitation. */
    public <T> T during(Supplier<T> making) {
        Language before = current;
        current = this;
        try {
            return making.get();
        } finally {
            current = before;
        }
    }

    /** The key that the file spells like this. */
    public static Text key(String name) {
        return Text.valueOf(name.replace('.', '_').replace('-', '_').toUpperCase(Locale.ROOT));
    }

    /** Such as "up, left and down". There is at least one item. */
    public static String list(List<String> items) {
        String list = items.get(0);
        for (int i = 1; i < items.size(); i++) {
            list = (i == items.size() - 1 ? Text.LIST_LAST : Text.LIST_MORE).with(list, items.get(i));
        }
        return list;
    }

    public String text(int key) {
        return texts[key];
    }

    // Not MessageFormat: it drops apostrophes, and loads locale data that slows the start and swells the page.
    public String format(int key, Object... arguments) {
        String text = texts[key];
        if (text.indexOf('{') < 0) {
            return text;
        }
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', done)) {
            int close = text.indexOf('}', open);
            String[] parts = text.substring(open + 1, close).split("\\|", -1);
            Object argument = arguments[Integer.parseInt(parts[0])];
            String value = argument instanceof Text other ? texts[other.ordinal()] : argument.toString();
            filled.append(text, done, open);
            filled.append(parts.length == 1 ? value : parts[singularNumbers.contains(value) ? 1 : 2]);
            done = close + 1;
        }
        return filled.append(text, done, text.length()).toString();
    }

    // Not Properties: the page's version of it damages every letter beyond Latin-1.
    static Language builtIn(String name) {
        List<String> texts = new ArrayList<>();
        try (InputStream in = Objects.requireNonNull(Language.class.getResourceAsStream("/" + resource(name)))) {
            String file = new String(in.readAllBytes(), UTF_8);
            for (int start = 0, end; start < file.length(); start = end + 1) {
                end = file.indexOf('\n', start);
                if (Character.isLetter(file.charAt(start))) {
                    texts.add(file.substring(file.indexOf(" = ", start) + 3, end)
                            .strip()
                            .replace("\\n", "\n"));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // The enum was made from the English file, and a test holds each built-in file to that order.
        return new Language(key -> texts.get(key.ordinal()));
    }
}
