import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the enum {@code Text} from the English file, so that each key is written once and the compiler checks its uses. */
final class TextKeys {
    private static final Pattern KEY = Pattern.compile("^([a-z][a-z0-9.-]*) =", Pattern.MULTILINE);
    private static final String SOURCE = """
            package deadwater.base.text;

            /** The keys of {@code languages/en.properties}. The build writes this file. */
            @javax.annotation.processing.Generated("TextKeys")
            public enum Text implements Translatable {
            %s}
            """;

    private TextKeys() {}

    /** Takes the English file and the source file to write. */
    public static void main(String[] args) throws IOException {
        StringBuilder constants = new StringBuilder();
        for (Matcher key = KEY.matcher(Files.readString(Path.of(args[0]))); key.find(); ) {
            String name = key.group(1).replace('.', '_').replace('-', '_');
            constants.append("    ").append(name.toUpperCase(Locale.ROOT)).append(",\n");
        }
        String source = SOURCE.formatted(constants);
        Path target = Path.of(args[1]);
        // Writing the same text again would make Maven compile everything.
        if (!Files.exists(target) || !Files.readString(target).equals(source)) {
            Files.createDirectories(target.getParent());
            Files.writeString(target, source);
        }
    }
}
