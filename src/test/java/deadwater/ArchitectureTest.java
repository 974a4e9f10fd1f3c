package deadwater;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import deadwater.base.device.Clock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("deadwater");

    /** Each may use only those before it. */
    private static final List<String> FOLDERS = List.of("base", "rules", "leds", "game", "gui", "hosts", "commands");

    private static final String[] THE_GAME = FOLDERS.subList(0, FOLDERS.indexOf("hosts")).stream()
            .map(folder -> "deadwater." + folder + "..")
            .toArray(String[]::new);

    @Test
    void aFolderUsesOnlyThoseBelowIt() {
        assertThat(CLASSES.getPackage("deadwater").getSubpackages())
                .map(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(FOLDERS);
        for (int i = 0; i < FOLDERS.size(); i++) {
            for (String above : FOLDERS.subList(i + 1, FOLDERS.size())) {
                neverUses(List.of(FOLDERS.get(i)), above);
            }
        }
    }

    @Test
    void theModelKnowsNoPixelsAndNoScreens() {
        List<String> model = List.of("game.progress", "game.session", "game.editor");
        neverUses(model, "leds");
        neverUses(model, "base.device");
        neverUses(model, "game.model");
        neverUses(model, "game.screens");
    }

    @Test
    void driversKnowNoRulesAndTheGuiKnowsNoScreens() {
        neverUses(List.of("leds.driver", "hosts.pi"), "rules");
        neverUses(List.of("hosts.pi"), "game");
        neverUses(List.of("game"), "leds.driver");
        neverUses(List.of("gui", "hosts.desktop"), "game.screens");
        neverUses(List.of("hosts.desktop"), "hosts.pi");
    }

    @Test
    void noTwoTypesShareAName() {
        assertThat(CLASSES.stream().map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.isEmpty() && !name.equals("package-info"))
                .doesNotHaveDuplicates();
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
        onlyIn("deadwater.hosts.pi..", "com.pi4j..");
        onlyIn("deadwater.commands..", "picocli..");
        onlyIn("deadwater.hosts.pi.kernel..", "com.sun.jna..");
        onlyIn(
                "deadwater.hosts.desktop..",
                "java.awt..",
                "javax.swing..",
                "javax.imageio..",
                "javax.sound..",
                "org.jline..");
    }

    @Test
    void rulesAndDrawingTouchNoSystem() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "deadwater.rules",
                        "deadwater.leds.animation",
                        "deadwater.leds.art",
                        "deadwater.leds.board",
                        "deadwater.leds.cards",
                        "deadwater.game.model",
                        "deadwater.gui..")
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

    private static void neverUses(List<String> users, String used) {
        noClasses()
                .that()
                .resideInAnyPackage(
                        users.stream().map(user -> "deadwater." + user + "..").toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("deadwater." + used + "..")
                .check(CLASSES);
    }
}
