package deadwater.base.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.UserText;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The ready-made settings of each thing that can be built. They are {@code hardware/*.conf}, packed as resources. */
public final class Builds {
    public static final List<String> NAMES =
            List.of("desk-square", "desk-strip", "desk-ws2812", "handheld", "oled-hat");
    public static final ConfigKey KEY =
            ConfigKey.of("build", "none", "NAME", "Start from the settings of " + String.join(", ", NAMES) + ".");

    private Builds() {}

    /** Adds the layer of the build that the values name. Keys that the host does not have are left out. */
    public static void addLayer(ConfigValues values, List<ConfigKey> keys) {
        ConfigValue build = values.get(KEY);
        if (build.isStandard()) {
            return;
        }
        String name = hyphenated(build.lowerCase());
        if (!NAMES.contains(name)) {
            throw build.mustBe("one of " + String.join(", ", NAMES) + ", none");
        }
        String resource = "/builds/" + name + ".conf";
        try (InputStream in = Objects.requireNonNull(Builds.class.getResourceAsStream(resource), resource)) {
            ConfigText text = new ConfigText(name + ".conf", new String(in.readAllBytes(), UTF_8));
            values.putAll(text.read(keys, ConfigLayer.BUILD, new ArrayList<>()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hyphenated(String name) {
        return UserText.replacing(name, letter -> Character.getType(letter) == Character.DASH_PUNCTUATION, '-')
                .replaceAll("[\\s_-]+", "-");
    }
}
