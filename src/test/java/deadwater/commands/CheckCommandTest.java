package deadwater.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private final StringWriter out = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void marksAClassInOrderWithAReasonForEachFailure() throws IOException {
        write("class/1.level", "author: Ada\n" + Samples.FIRST_BITE);
        write("class/2.level", "P#E");
        write("class/3.level", "move: slide\nPE.");
        write("class/10.level", "P.ZE");
        write("class/ben/gate.level", "author: Ben\033[2J\n" + Samples.DOORSTOP);
        write("class/cy.level", "P.E\n..");
        write("class/dee.level.txt", "PE");
        write("class/marks.txt", "Ada: 10");

        assertThat(check("class")).isOne();
        assertThat(lines())
                .containsExactly(
                        "class/1.level: \"First bite\" by Ada: par 7",
                        "class/2.level: \"2\": cannot be won: walls cut the player off from the exit",
                        "class/3.level: \"3\": cannot be won: no slide stops on the exit",
                        "class/10.level: \"10\": cannot be won: there is no way past the zombies",
                        "class/ben/gate.level: \"gate\" by Ben?[2J: par 9",
                        "class/cy.level:2: rows of unequal length: this one has 2 cells, the first has 3",
                        "class/dee.level.txt: the name does not end in .level; rename it, and make sure that it is"
                                + " plain text");
    }

    @Test
    void passesWhenEveryLevelCanBeWon() throws IOException {
        write("named.txt", "P.E");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("pack.zip")))) {
            zip.putNextEntry(new ZipEntry("a.level"));
            zip.write("PE".getBytes(UTF_8));
        }
        assertThat(check("named.txt", "pack.zip")).isZero();
        assertThat(lines()).containsExactly("named.txt: \"named.txt\": par 2", "pack.zip/a.level: \"a\": par 1");
    }

    @Test
    void aPackThatTheGameWouldReadInPartFails() throws IOException {
        for (int i = 1; i <= 100; i++) {
            write("many/" + i + ".level", "PE");
        }
        write("long/a.level", "PE\n;" + "x".repeat(512 << 10));
        assertThat(check("many")).isOne();
        assertThat(lines())
                .hasSize(101)
                .last()
                .asString()
                .startsWith("many: only the first 99 of 100 level files fit on the game's map");
        assertThat(check("long")).isOne();
        assertThat(lines()).last().asString().startsWith("long: not read to its end");
    }

    @Test
    void findingNothingIsNoPass() throws IOException {
        write("empty/notes.txt", "");
        assertThat(check("empty", "missing")).isOne();
        assertThat(lines()).containsExactly("empty: it holds no .level files", "missing: no such file or folder");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private int check(String... names) {
        Stream<String> paths = Stream.of(names).map(name -> folder.resolve(name).toString());
        return CommandParser.commandLine()
                .setOut(new PrintWriter(out, true))
                .execute(Stream.concat(Stream.of("check"), paths).toArray(String[]::new));
    }

    private List<String> lines() {
        return out.toString().replace(folder + "/", "").lines().toList();
    }

    @Test
    void anEmptyFirstOrLastRowIsRefusedWithBothMends(@TempDir Path here) throws IOException {
        Path file = here.resolve("a.level");
        for (String separator : List.of(",", ";", "\t")) {
            Files.writeString(file, "name: Wall,,\r\n,,\r\nP,#,E\r\n,#,\r\n,,\r\n".replace(",", separator));
            assertThat(Ran.here("check", file).out())
                    .contains(":2: this empty row may be a spacer", "delete it, or write .");
            Files.writeString(file, "name: Wall,,\nP,#,E\n,#,\n,,\n".replace(",", separator));
            assertThat(Ran.here("check", file).out()).contains(":4: this empty row may be a spacer");
            Files.writeString(file, "name: Wall,,\n,,\nP,#,E\n.,#,.\n.,.,.\n".replace(",", separator));
            assertThat(Ran.here("check", file).out()).contains("par 6");
        }
    }

    @Test
    void aZipsNamesGoByTheSystemThatMadeIt(@TempDir Path here) throws IOException {
        for (String name : List.of("r\u00E9cif", "re\u0301cif")) {
            Ran unix = Ran.here("check", unflaggedZip(here, name, 3));
            assertThat(unix.out()).contains("\"r\u00E9cif\": par 1");
            assertThat(unix.err()).isEmpty();
        }
        Ran windows = Ran.here("check", unflaggedZip(here, "r\u00E9cif", 0));
        assertThat(windows.out()).contains("\"r\u251C\u2310cif\": par 1");
        assertThat(windows.err()).contains("does not say which code page");
        assertThat(windows.status()).isZero();
        assertThat(Ran.here("check", unflaggedZip(here, "reef", 0)).err()).isEmpty();
    }

    /** The id is the one that 975cf5c gives, which read the name in code page 437. */
    @Test
    void aLevelInAZipFromUnixKeepsItsId(@TempDir Path here) throws IOException {
        unflaggedZip(here, "r\u00E9cif", 3);
        assertThat(UserFiles.levelsIn(here).worlds().get(0).stages().get(0).id())
                .isEqualTo("pack-ed4b199f-e9cf7aaa");
    }

    /** Has one level, whose name is in UTF-8 without the flag that says so. */
    private static Path unflaggedZip(Path here, String name, int system) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, ISO_8859_1)) {
            zip.putNextEntry(new ZipEntry(new String(("class/" + name + ".level").getBytes(UTF_8), ISO_8859_1)));
            zip.write("PE".getBytes(UTF_8));
        }
        byte[] zip = bytes.toByteArray();
        zip[bytes.toString(ISO_8859_1).indexOf("PK\1\2") + 5] = (byte) system;
        return Files.write(here.resolve("class.zip"), zip);
    }
}
