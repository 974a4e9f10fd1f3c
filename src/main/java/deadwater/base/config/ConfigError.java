package deadwater.base.config;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import org.jspecify.annotations.Nullable;

/** One line or flag of a config cannot be used. */
public final class ConfigError extends BadInput {
    private static final long serialVersionUID = 1;

    private final transient ConfigOrigin origin;
    private final transient @Nullable ConfigKey key;
    private final String text;
    private final String problem;

    ConfigError(ConfigOrigin origin, @Nullable ConfigKey key, String text, String problem) {
        super(origin.prefix() + problem);
        this.origin = origin;
        this.key = key;
        this.text = text;
        this.problem = problem;
    }

    public ConfigOrigin origin() {
        return origin;
    }

    /** Null if the line names no known key. */
    public @Nullable ConfigKey key() {
        return key;
    }

    /** The refused value, or the whole line if it is not a known key with a value. */
    public String text() {
        return text;
    }

    /** Moves the blame from a built-in value to the user's value that clashes with it, since only that can be edited. */
    public ConfigError causedBy(ConfigValue cause) {
        if (!origin.isBuiltIn() || cause.origin().isBuiltIn()) {
            return this;
        }
        if (origin.layer() == ConfigLayer.DEFAULT) {
            return cause.refused("does not suit the defaults: " + problem);
        }
        boolean isLine = cause.origin().line() > 0;
        return new ConfigError(
                cause.origin(),
                cause.key(),
                cause.text(),
                (isLine ? "this line" : cause.label()) + " does not suit the build, whose " + problem + "; take "
                        + (isLine ? "the line" : "it") + " out, or choose another build");
    }
}
