package deadwater.base.config;

import org.jspecify.annotations.Nullable;

/**
 * A key of the config file, which is also a flag of the same name.
 *
 * @param standard the value when none is given
 * @param label what stands for the value in {@code --help}
 */
public record ConfigKey(String name, KeyKind kind, String standard, String label, String help) {
    /** Decides which differences between two values matter. */
    public enum KeyKind {
        /** Words and numbers, in which letter case and blanks do not matter. */
        WORDS,
        /** The flag may stand alone, and then means yes. */
        YES_OR_NO,
        /** A path or a name, which is kept exactly as it was typed. */
        TEXT
    }

    public static ConfigKey of(String name, String standard, String label, String help) {
        return new ConfigKey(name, KeyKind.WORDS, standard, label, help);
    }

    public static ConfigKey yesOrNo(String name, String standard, String help) {
        return new ConfigKey(name, KeyKind.YES_OR_NO, standard, "yes|no", help);
    }

    public static ConfigKey text(String name, String standard, String label, String help) {
        return new ConfigKey(name, KeyKind.TEXT, standard, label, help);
    }

    /** Letter case does not matter, nor whether words are joined by a hyphen or an underscore. */
    public boolean isNamed(String typed) {
        return name.equalsIgnoreCase(typed.replace('_', '-'));
    }

    // Written out because the generated forms of these two take tens of milliseconds at their first call.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConfigKey key && name.equals(key.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
