package deadwater.base.config;

import deadwater.base.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A key's value as it was typed, and the ways to read it. Each of them refuses a bad value with a {@link ConfigError}.
 *
 * @param label what a message calls it, which is usually the key's name
 */
public record ConfigValue(ConfigKey key, String text, ConfigOrigin origin, String label) {

    private static final List<String> YES = List.of("yes", "true", "on", "1");
    private static final List<String> NO = List.of("no", "false", "off", "0");

    public ConfigValue(ConfigKey key, String text, ConfigOrigin origin) {
        this(key, text, origin, key.name());
    }

    public static ConfigValue ofFlag(ConfigKey key, String text) {
        return new ConfigValue(key, text.strip(), ConfigOrigin.FLAG);
    }

    /** One item of a value that is a list. */
    public ConfigValue part(String item) {
        return new ConfigValue(key, item, origin, label);
    }

    public String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    public boolean is(String word) {
        return text.equalsIgnoreCase(word);
    }

    public boolean isStandard() {
        return is(key.standard());
    }

    public int number(int least, int most) {
        return number(least, most, "a whole number from " + least + " to " + most);
    }

    public int number(int least, int most, String expected) {
        try {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw mustBe(expected);
        }
        throw mustBe(expected);
    }

    public boolean yesOrNo() {
        if (!YES.contains(lowerCase()) && !NO.contains(lowerCase())) {
            throw mustBe("yes or no");
        }
        return YES.contains(lowerCase());
    }

    /** The choice that this names. An enum constant such as {@code TOP_LEFT} is named {@code top-left}. */
    public <T> T oneOf(T[] choices) {
        List<String> names = new ArrayList<>();
        for (T choice : choices) {
            if (is(nameOf(choice))) {
                return choice;
            }
            names.add(nameOf(choice));
        }
        throw mustBe("one of " + String.join(", ", names));
    }

    /** How a choice of {@link #oneOf} is written in a config file. */
    public static String nameOf(Object choice) {
        return choice.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public ConfigError mustBe(String expected) {
        return refused("must be " + expected + ", not " + UserText.quote(text));
    }

    public ConfigError refused(String why) {
        return new ConfigError(origin, key, text, label + " " + why);
    }

    /** Whether the two are spellings of one value, as {@code yes} and {@code ON} are, or {@code 4} and {@code 04}. */
    public boolean meansTheSameAs(ConfigValue other) {
        return plainSpelling().equals(other.plainSpelling());
    }

    private String plainSpelling() {
        return switch (key.kind()) {
            case TEXT -> isStandard() ? key.standard() : text;
            case YES_OR_NO -> YES.contains(lowerCase()) ? "yes" : NO.contains(lowerCase()) ? "no" : text;
            case WORDS -> lowerCase().replaceAll("\\s|^\\+?0*(?=\\d)", "").replace('×', 'x');
        };
    }
}
