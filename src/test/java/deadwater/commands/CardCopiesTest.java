package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The card's script {@code write-copies} on plain folders, with stand-ins for the commands that need root. */
@EnabledOnOs(OS.LINUX)
class CardCopiesTest {
    private static final Path SCRIPT =
            Path.of("src/card/root/usr/libexec/deadwater/write-copies").toAbsolutePath();

    @TempDir
    private Path folder;

    @BeforeEach
    void standIn() throws IOException {
        command("mount", "echo \"$2\" >> mounts");
        command("su", "exec sh -c \"$5\"");
        command("deadwater", "exec \"$JAVA\" -XX:TieredStopAtLevel=1 " + Main.class.getName() + " \"$@\"");
        for (String name : List.of("card/levels", "data", "run")) {
            Files.createDirectories(folder.resolve(name));
        }
    }

    @Test
    void aKiosksCountsComeOutWhateverTheSettingsAndTheOwnersAreKept() throws Exception {
        write("card/deadwater.conf", "build = oled\nbrightness = 99\n");
        write("card/copies/counts.txt", "of another kiosk");

        for (int visits = 1; visits <= 2; visits++) {
            Ran.inShell(
                    folder,
                    "echo 3000 a 20000 right 200000 | deadwater play --display mock --config /dev/null --kiosk"
                            + " --data-dir data");
            writeCopies();

            assertThat(read("card/copies/counts.txt")).startsWith("visits: " + visits + "\r\n");
        }
        assertThat(textsIn("card/copies/yours")).containsExactly("of another kiosk");
    }

    @Test
    void aSaveThatWasCutShortIsKeptAndTheCardsOwnAreNot() throws Exception {
        write("card/copies/deadwater.save", "won much");

        for (String save : List.of("first\ncrc32 01\n", "second\ncrc32 02\n")) {
            write("data/deadwater.save", save);
            writeCopies();

            assertThat(read("card/copies/deadwater.save")).isEqualTo(save);
        }
        assertThat(textsIn("card/copies/yours")).containsExactly("won much");
    }

    @Test
    void aSaveThatTheGameHasNotSeenMovesToWhereItWill() throws Exception {
        write("card/copies/deadwater.save", "brought\ncrc32 0b\n");
        write("data/deadwater.save", "own\ncrc32 01\n");

        writeCopies();

        assertThat(read("card/copies/other-0b.save")).startsWith("brought");
    }

    @Test
    void aCopyThatCannotBeReadIsRenewed() throws Exception {
        // Root may read any file, so the commands that would copy this one refuse it.
        for (String copier : List.of("cp", "dd")) {
            command(copier, "case ${1#if=} in card/*) exit 1 ;; esac; exec /bin/" + copier + " \"$@\"");
        }
        write("card/copies/levels/Reef.level", "damaged");
        write("data/Reef.level", "whole");

        writeCopies();

        assertThat(read("card/copies/levels/Reef.level")).isEqualTo("whole");
    }

    @Test
    void deletedFoldersComeBackWithNothingButLevelsAndDrafts() throws Exception {
        Files.delete(folder.resolve("card/levels"));
        write("data/Level 1.level", "level");
        write("data/deadwater.pads", "pads");
        write("data/.drafts/1.draft", "draft");
        write("data/.drafts/last", ".drafts/1.draft");

        writeCopies();

        assertThat(folder.resolve("card/levels")).isEmptyDirectory();
        assertThat(textsIn("card/copies/levels")).containsExactly("level");
        assertThat(textsIn("card/copies/drafts")).containsExactly("draft");
    }

    @Test
    void theCardIsWritableOnlyWhileSomethingHasChanged() throws Exception {
        write("data/Level 1.level", "level");

        writeCopies();
        writeCopies();

        assertThat(read("mounts")).isEqualTo("remount,rw\nremount,ro\n");
    }

    private void writeCopies() throws Exception {
        Ran ran = Ran.inShell(
                folder,
                "PATH=$PWD/bin:$PATH DEADWATER_CARD=card STATE_DIRECTORY=data RUNTIME_DIRECTORY=run '" + SCRIPT + "'");

        assertThat(ran.err()).isEmpty();
    }

    private void command(String name, String line) throws IOException {
        Path file = write("bin/" + name, "#!/bin/sh\n" + line + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private List<String> textsIn(String name) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            for (Path file : files.toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }
}
