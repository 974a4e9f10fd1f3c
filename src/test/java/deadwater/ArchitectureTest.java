package deadwater;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import deadwater.device.Clock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("deadwater");

    private static final String[] THE_GAME = Stream.of(
                    "core", "device", "work", "store", "puzzle", "save", "session", "editor", "view", "screens", "game",
                    "driver", "gui")
            .map(part -> "deadwater." + part + "..")
            .toArray(String[]::new);

    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("core", Set.of()),
            Map.entry("device", Set.of()),
            Map.entry("work", Set.of()),
            Map.entry("store", Set.of("core", "work")),
            Map.entry("puzzle", Set.of("core", "store", "work")),
            Map.entry("save", Set.of("core", "puzzle", "store", "work")),
            Map.entry("session", Set.of("core", "puzzle", "save", "work")),
            Map.entry("editor", Set.of("core", "puzzle", "store", "work")),
            Map.entry("view", Set.of("core", "device", "editor", "puzzle", "save", "session")),
            Map.entry(
                    "screens",
                    Set.of("core", "device", "editor", "puzzle", "save", "session", "store", "view", "work")),
            Map.entry(
                    "game",
                    Set.of(
                            "core", "device", "editor", "puzzle", "save", "session", "store", "view", "screens",
                            "work")),
            Map.entry("files", Set.of("core", "puzzle", "store")),
            Map.entry("host", Set.of("core", "device", "files", "game", "puzzle", "store", "work")),
            Map.entry("card", Set.of("core", "files", "save", "store", "work")),
            Map.entry("config", Set.of("core", "files", "store")),
            Map.entry("driver", Set.of("core", "device", "config")),
            Map.entry("pi", Set.of("core", "device", "config", "driver", "store", "work")),
            Map.entry("bringup", Set.of("device", "config", "view", "driver", "pi")),
            Map.entry("doctor", Set.of("core", "device", "files", "puzzle", "driver", "pi")),
            Map.entry("gui", Set.of("core", "device", "driver", "editor", "puzzle", "save", "session", "view")),
            Map.entry(
                    "desktop",
                    Set.of(
                            "save", "core", "editor", "files", "host", "gui", "puzzle", "session", "device", "view",
                            "driver")));

    @Test
    void packagesUseOnlyWhatTheyMay() {
        Set<String> strays = new TreeSet<>();
        Set<String> found = new HashSet<>();
        for (JavaClass user : CLASSES) {
            String from = part(user);
            found.add(from);
            user.getDirectDependenciesFromSelf().forEach(use -> {
                String to = part(use.getTargetClass());
                boolean free = to.isEmpty() || to.equals(from) || from.equals("cli");
                if (!free && !MAY_USE.getOrDefault(from, Set.of()).contains(to)) {
                    strays.add(user.getName() + " uses " + use.getTargetClass().getName());
                }
            });
        }
        assertThat(strays).isEmpty();
        assertThat(found).contains("core", "game", "cli");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("deadwater.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theGameIsPlainJavaOnOneThread() {
        noClasses()
                .that()
                .resideInAnyPackage(THE_GAME)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.awt..",
                        "javax..",
                        "java.nio.file..",
                        "java.nio.channels..",
                        "java.util.concurrent..",
                        "org.slf4j..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, ThreadLocal.class, Timer.class, File.class)
                .orShould()
                .callMethod(Clock.class, "sleep", int.class)
                .check(CLASSES);
    }

    /** ArchUnit cannot see a synchronized block, so this reads the sources. */
    @Test
    void theGameTakesNoLockAndSharesOnlyTheFlagThatCancelsAJob() throws IOException {
        Pattern sharing = Pattern.compile("\\b(synchronized|volatile)\\b");
        List<String> found = new ArrayList<>();
        for (String part : THE_GAME) {
            try (Stream<Path> tree = Files.walk(Path.of("src/main/java", part.split("\\.", 0)))) {
                for (Path source : tree.filter(Files::isRegularFile).toList()) {
                    sharing.matcher(Files.readString(source))
                            .results()
                            .forEach(word -> found.add(source.getFileName() + " " + word.group()));
                }
            }
        }
        assertThat(found).containsExactly("Job.java volatile");
    }

    @Test
    void eachLibraryStaysInItsPackage() {
        onlyIn("deadwater.pi..", "com.pi4j..");
        onlyIn("deadwater.cli..", "picocli..");
        onlyIn("deadwater.pi.kernel..", "com.sun.jna..");
        onlyIn("deadwater.desktop..", "java.awt..", "javax.swing..", "javax.imageio..", "javax.sound..", "org.jline..");
    }

    @Test
    void rulesAndDrawingTouchNoSystem() {
        noClasses()
                .that()
                .resideInAnyPackage("deadwater.core..", "deadwater.view..", "deadwater.gui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.time..", "java.util.concurrent..", "org.slf4j..")
                .check(CLASSES);
    }

    private static void onlyIn(String home, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(CLASSES);
    }

    private static String part(JavaClass type) {
        String[] names = type.getBaseComponentType().getPackageName().split("\\.", -1);
        return names.length > 1 && names[0].equals("deadwater") ? names[1] : "";
    }
}
