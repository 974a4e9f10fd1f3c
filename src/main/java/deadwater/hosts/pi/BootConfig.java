package deadwater.hosts.pi;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The firmware's config.txt as it was at boot, and as it applies to this board. The file itself is never read, because
 * it may have been edited since.
 */
public final class BootConfig {
    public static final String FILE = "/boot/firmware/config.txt";

    private static final String COPY = "/" + CoreClock.BOOT_RECORDS + "/config.txt";

    private final Set<String> sections;
    private final Map<String, String> settings = new HashMap<>();
    // The lines under conditions that cannot be evaluated here.
    private final Set<String> possible = new HashSet<>();
    private boolean forThisModel = true;
    private boolean underOtherCondition;

    private BootConfig(String model) {
        sections = sectionsOf(model);
    }

    /** Has no settings if deadwater-boot.service did not copy the file at boot. */
    static BootConfig asBooted(RaspberryPi board) {
        BootConfig config = new BootConfig(board.model().orElse(""));
        for (String line : board.lines(COPY)) {
            config.readLine(line.replaceFirst("#.*", "").strip());
        }
        return config;
    }

    static boolean wasCopied(RaspberryPi board) {
        return Files.exists(board.file(COPY));
    }

    /** Of several lines for one setting, the last wins. */
    boolean isCertainlyOn(String setting) {
        return "1".equals(settings.get(setting)) && !possible.contains(setting + "=0");
    }

    boolean mayBeOn(String setting) {
        return "1".equals(settings.get(setting)) || possible.contains(setting + "=1");
    }

    private void readLine(String line) {
        if (line.startsWith("[")) {
            enterSection(line.replaceAll("[\\[\\]]", "").toLowerCase(Locale.ROOT));
        } else if (forThisModel) {
            String[] sides = line.split("\\s*=\\s*", 2);
            String value = sides.length > 1 ? sides[1] : "";
            if (underOtherCondition) {
                possible.add(sides[0] + "=" + value);
            } else {
                settings.put(sides[0], value);
            }
        }
    }

    /** A section for a model replaces the one before. Any other condition, such as [HDMI:1], may or may not hold. */
    private void enterSection(String section) {
        if (section.equals("all")) {
            forThisModel = true;
            underOtherCondition = false;
        } else if (section.matches("(pi|cm)\\d.*")) {
            forThisModel = sections.contains(section);
        } else {
            underOtherCondition = true;
        }
    }

    /** The sections that the firmware applies to a model. Some also get those of related models. */
    private static Set<String> sectionsOf(String model) {
        String name = model.replaceFirst("Raspberry Pi ", "");
        if (name.startsWith("Zero 2")) {
            return Set.of("pi0", "pi0w", "pi02");
        }
        if (name.startsWith("Zero")) {
            return name.startsWith("Zero W") ? Set.of("pi0", "pi0w") : Set.of("pi0");
        }
        if (name.matches("Compute Module \\d.*")) {
            char generation = name.charAt("Compute Module ".length());
            return Set.of("pi" + generation, "cm" + generation);
        }
        if (name.matches("[45]00\\b.*")) {
            return Set.of("pi" + name.charAt(0), "pi" + name.substring(0, 3));
        }
        if (name.matches("3 .*Plus.*")) {
            return Set.of("pi3", "pi3+");
        }
        return name.matches("\\d .*") ? Set.of("pi" + name.charAt(0)) : Set.of();
    }
}
