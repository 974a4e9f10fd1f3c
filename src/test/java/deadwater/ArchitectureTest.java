package deadwater;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("deadwater");

    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("core", Set.of()),
            Map.entry("device", Set.of()),
            Map.entry("files", Set.of("core")),
            Map.entry("puzzle", Set.of("core", "files")),
            Map.entry("session", Set.of("core", "puzzle", "save")),
            Map.entry("editor", Set.of("core", "files", "puzzle")),
            Map.entry("view", Set.of("core", "device", "editor", "puzzle", "session")),
            Map.entry("screens", Set.of("core", "device", "editor", "puzzle", "save", "session", "view")),
            Map.entry("save", Set.of("core", "files", "puzzle")),
            Map.entry("game", Set.of("core", "device", "puzzle", "save", "session", "view", "screens")),
            Map.entry("config", Set.of("core", "files")),
            Map.entry("driver", Set.of("core", "device", "config")),
            Map.entry("pi", Set.of("core", "device", "config", "driver")),
            Map.entry("bringup", Set.of("device", "config", "view", "driver", "pi")),
            Map.entry("doctor", Set.of("core", "device", "puzzle", "driver", "pi")),
            Map.entry("gui", Set.of("core", "device", "driver", "editor", "puzzle", "session", "view")),
            Map.entry("desktop", Set.of("core", "editor", "gui", "puzzle", "session", "device", "view", "driver")));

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
    void noPackageHasOver24FilesAndNoNameStandsTwice() throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of("src"))) {
            List<Path> sources =
                    tree.filter(file -> file.toString().endsWith(".java")).toList();
            assertThat(sources.stream().collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
                    .allSatisfy((folder, files) ->
                            assertThat(files).as("files in %s", folder).isLessThanOrEqualTo(24));
            assertThat(sources.stream()
                            .map(file -> file.getFileName().toString())
                            .filter(name -> !name.equals("package-info.java")))
                    .doesNotHaveDuplicates();
        }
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
