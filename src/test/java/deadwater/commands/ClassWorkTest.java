package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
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
                        c/6.level,Thin Ice,,won,3,0,,the same puzzle as the built-in level 4-1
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
    void soDoMoneyTimesAndErrorValues() throws Exception {
        List<String> changed = List.of(".5", "$5", "5 €", "(5)", "12:30 pm", "9AM", "#N/A", "#DIV/0!", "#name?");
        List<String> left = List.of("4a", "#1", "(old)", "$", "3 amigos", "12");
        List<String> names = Stream.concat(changed.stream(), left.stream()).toList();
        for (String name : names) {
            write("c/" + names.indexOf(name) + ".level", "name: " + name + "\nP.E\n");
        }
        assertThat(Ran.inShell(folder, "deadwater check --csv c").out().lines().skip(1))
                .map(row -> row.split(",", -1)[1])
                .isEqualTo(names.stream()
                        .map(name -> changed.contains(name) ? "'" + name : name)
                        .toList());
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
    void aPictureThatWasMarkedSinceIsKeptThoughItsMetadataIsTheSame() throws IOException {
        write("c/a.level", "P.E\n");
        render("c", "out");
        Path marked = folder.resolve("out/a.png");
        drawOn(marked);
        byte[] marks = Files.readAllBytes(marked);
        assertThat(render("c", "out").out()).isEqualTo(folder.resolve("out/a 2.png") + "\n");
        assertThat(marked).hasBinaryContent(marks);
    }

    private static void drawOn(Path picture) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(Files.readAllBytes(picture))));
        IIOImage image = reader.readAll(0, null);
        ((BufferedImage) image.getRenderedImage()).setRGB(9, 9, 0xFF00FF00);
        ImageWriter writer = ImageIO.getImageWriter(reader);
        try (OutputStream file = Files.newOutputStream(picture);
                ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(image);
        }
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
