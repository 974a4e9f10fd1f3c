package deadwater.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's two commands, on a folder of pupils' levels. */
class ClassWorkTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private List<String> namesIn(String name) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(name))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private Ran render(String from, String to) {
        return Ran.here("render", folder.resolve(from), folder.resolve(to), "--style", "leds");
    }

    @Test
    void theTableHasARowForEachFileAndNoFormula() throws Exception {
        write("c/1.level", "name: =HYPERLINK(\"x\",\"y\")\nauthor: @Ann\nPE..Z\n");
        write("c/2.level", "name: a; +1;-2\nauthor: Zoë Ж\nPE..Z\n");
        write("c/3-4.level", "P#E\n");
        write("c/4.level", "P..E\n..\n");
        write("c/5: a.level.txt", "P.E\n");
        write("c/6.level", Files.readString(Path.of("src/main/resources/campaign/slide-1.level")));
        write("-7.level", "author: 007\nPE\n");
        Ran ran = Ran.inShell(folder, "export LC_ALL=C; deadwater check --csv -- c -7.level");
        assertThat(ran.out()).isEqualTo("""
                        \uFEFFfile,name,author,result,par,idle_enemies,same_as,message
                        c/1.level,"'=HYPERLINK(""x"",""y"")",'@Ann,won,1,1,,
                        c/2.level,"a;' +1;'-2",Zoë Ж,won,1,1,c/1.level,
                        c/3-4.level,'3-4,,unwinnable,,,,cannot be won: walls cut the player off from the exit
                        c/4.level,,,broken,,,,"line 2: rows of unequal length: this one has 2 cells, the first has 4"
                        c/5: a.level.txt,,,broken,,,,"the name does not end in .level; rename it, and make sure that it is plain text"
                        c/6.level,Thin Ice,,won,3,0,,the same puzzle as the built-in level slide-1
                        '-7.level,'-7,'007,won,1,0,,
                        """);
        assertThat(ran.status()).isOne();
    }

    @Test
    void wordsThatASpreadsheetWouldChangeStayText() throws Exception {
        for (String name : List.of("TRUE", "May 4", "3-march", "May", "Maze 4")) {
            write("c/" + name + ".level", "P.E\n");
        }
        assertThat(Ran.inShell(folder, "deadwater check --csv c").out())
                .contains(",'TRUE,", ",'May 4,", ",'3-march,", ",May,", ",Maze 4,");
    }

    @Test
    void aTableInAsciiHasNoMarkAndPassesIfEveryLevelDoes() throws Exception {
        write("12.level", "P.E\n");
        assertThat(Ran.inShell(folder, "deadwater check 12.level --csv"))
                .isEqualTo(new Ran(
                        0, "file,name,author,result,par,idle_enemies,same_as,message\n12.level,12,,won,2,0,,\n", ""));
    }

    @Test
    void everyLevelGetsAPictureOfItsOwnAndABrokenOneIsNamed() throws IOException {
        for (String name : List.of("ada/reef", "ada-reef", "ben/reef", "Ben-Reef", "what?")) {
            write("c/" + name + ".level", "P.E\n");
        }
        write("c/bad.level", "P.\n");
        Ran ran = render("c", "out/sheets");
        assertThat(namesIn("out/sheets"))
                .containsExactlyInAnyOrder(
                        "ada-reef.png", "ada-reef 2.png", "ben-reef.png", "Ben-Reef 2.png", "what_.png");
        assertThat(ran.err()).contains("bad.level:", "5 pictures drawn, and 1 passed over");
        assertThat(ran.status()).isEqualTo(2);
    }

    @Test
    void aPictureReplacesOnlyAnEarlierPicture() throws IOException {
        Path level = write("c/a.level", "P.E\n");
        Path drawing = write("out/a 2.png", "a pupil's own");
        Files.createSymbolicLink(folder.resolve("out/a.png"), level);
        assertThat(render("c", "out").status()).isZero();
        assertThat(render("c", "out").out()).isEqualTo(folder.resolve("out/a 3.png") + "\n");
        assertThat(namesIn("out")).hasSize(3);
        assertThat(level).hasContent("P.E");
        assertThat(drawing).hasContent("a pupil's own");
    }

    @Test
    void aZipsPicturesStayInTheirFolder() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("c.zip")))) {
            for (String name : List.of("../a.level", "year 4/b.level")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("P.E\n".getBytes(UTF_8));
            }
        }
        assertThat(render("c.zip", "out").status()).isZero();
        assertThat(namesIn("out")).containsExactlyInAnyOrder("a.png", "year 4-b.png");
    }

    @Test
    void aFileIsNoPlaceForManyPicturesAndAnEmptyFolderIsAMistake() throws IOException {
        write("c/a.level", "P.E\n");
        for (String out : List.of("c/a.level", "all.png")) {
            assertThat(render("c", out).err()).contains("name a folder");
        }
        Files.createDirectory(folder.resolve("empty"));
        assertThat(render("empty", "out").err()).contains("holds no .level files");
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
