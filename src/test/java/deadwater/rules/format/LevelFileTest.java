package deadwater.rules.format;

import static deadwater.rules.Samples.FIRST_BITE;
import static deadwater.rules.Samples.level;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LevelFileTest {
    @TempDir
    Path folder;

    @Test
    void readsEveryPartOfALevel() {
        Level level = level("name: Café: 2; B\nmove: slide\nzombie: grab\nhungry: yes\nshark: 3,0 1,0 2,0\nP..Z\nEZ#.");
        assertThat(level.name()).isEqualTo("Café: 2; B");
        assertThat(level.rules()).isEqualTo(new Rules(true, true, true));
        assertThat(level.start()).isZero();
        assertThat(level.exit()).isEqualTo(4);
        assertThat(level.zombies()).containsExactly(3, 5);
        assertThat(IntStream.range(0, 8).filter(cell -> !level.grid().isOpen(cell)))
                .containsExactly(6);
        assertThat(IntStream.range(0, 8).map(level.sharks().get(0)::cellAfter)).containsExactly(3, 2, 1, 2, 1, 2, 3, 2);
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                FIRST_BITE.replace("\n", "\r\n"),
                "\uFEFF" + FIRST_BITE,
                FIRST_BITE.strip(),
                "\n" + FIRST_BITE.replace("\n", "\n\n \t\n"),
                FIRST_BITE.replace("\n", " \t\n\t  "),
                FIRST_BITE
                        .replace("name", "NAME")
                        .replace("shark", "Shark")
                        .replace("E.Z", "e.z")
                        .replace('P', 'p'),
                FIRST_BITE.replace(": ", " \t: ").replace(",", ",  "),
                FIRST_BITE.replace(": ", ":").replace("0 1", "0\t 1"),
                FIRST_BITE.replace('#', '1').replace('.', '0'),
                FIRST_BITE.replace("name: First bite\n", "")
                        + "Hungry: NO\nname: First bite\nmove: Walk\nzombie: block",
                FIRST_BITE.replace("\n", "\n  ; shark: 9,9\n"),
                FIRST_BITE.replace(" ", "\u00A0").replace("\n", "\u3000\n\u202F\n\u200B\u2007"),
                withGrid("E . Z . #\n. . . P .\n. # . # .\n. . . . .\n. # . . ."),
                withGrid("E\t0\tZ\t0\t1\n0\t0\t0\tP\t0\n0\t1\t0\t1\t0\n0\t0\t0\t0\t0\n0\t1\t0\t0\t0"),
                withGrid("E,0,Z,0,1\n0, 0, 0, P, 0,\n0 ,1 ,0 ,1 ,0\n0,0,0,0,0\n0,1,0,0,0"),
                withGrid("[[E,0,Z,0,1],\n [0,0,0,P,0],\n [0,1,0,1,0],\n [0,0,0,0,0],\n [0,1,0,0,0]]"),
                withGrid("[\n[E.Z.#]\n,[...P.]\n,[.#.#.]\n,[.....]\n,[.#...],\n]"),
                withGrid("[[E,0,Z,0,1],[0,0,0,P,0], [0,1,0,1,0],[0,0,0,0,0],[0,1,0,0,0]]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            'P\t\t\t/\t\t\t/\t\t\tE'          | P.../..../...E
            '\t#\t/P\t\tE/#\t\t/'              | .#./P.E/#..
            sep=;/P;;E                           | P.E
            P;;#/;;/#;;E                         | P.#/.../#.E
            ;P;/; a note/;;E                     | .P./..E
            "P","","#"/"",,"E"                   | P.#/..E
            "P.#"/"..E"                          | P.#/..E
            [[P,,#],[,,E]]                       | P.#/..E
            [[P,#,],[#,E,]]                      | P#/#E
            P,,#//#,,E                           | P.#/#.E
            ,P,0,/,0,E,/,,,                      | P./.E
            '\tP#\t/\t/\t#E'                   | P#/#E
            P,0/;0,0/;;;/0,E                     | P./.E
            P…#/….E                              | P...#/....E
            ```/P.E/```                          | P.E
            ```text/> P.E/```                    | P.E
            > > ```/>> P;;/>/> > ;;E/> > ```     | P../..E
            ```P../..E```                        | P../..E
            ; a note//Level 1//PE                | name: Level 1//PE
            Sea cave/PE/name: Reef               | name: Reef//PE
            "Up, up and away",,/P,,E             | name: Up, up and away//P.E
            name: Reef,,/,,/author:,Ada,/P,,E    | name: Reef/author: Ada//P.E
            "shark: 1,0 2,0",,,/P,,,E            | shark: 1,0 2,0//P..E
            name: Well, well,/P,0,E              | name: Well, well,//P.E
            """)
    void readsWhatSheetsAndChatsMakeOfIt(String lines, String clean) {
        assertThat(LevelFile.format(level(lines.replace('/', '\n')))).isEqualTo(clean.replace('/', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            ; one/P;;#/;;/;two/#;;E    | ; one/;two/
            P,0/;0,0/0,E               | ;0,0/
            > ```/> ; one/> PE/> ```   | ; one/
            "; one, two",,/P,,E        | ; one, two/
            Sea cave/PE                | ''
            Sea cave/name: Reef/PE     | ; Sea cave/
            """)
    void theCommentsAreWhatTheLevelLeavesOut(String lines, String comments) {
        String text = lines.replace('/', '\n');
        assertThat(LevelFile.comments(text)).isEqualTo(comments.replace('/', '\n'));
        String clean = LevelFile.format(level(text));
        assertThat(LevelFile.format(level(LevelFile.comments(text) + clean))).isEqualTo(clean);
    }

    @Test
    void aNameKeepsItsJoinersAndIsShownWithoutTricks() {
        String spelt = "🧟\u200D♂\uFE0F می\u200Cرود Ri\u00ADff 🏴\uDB40\uDC67\uDB40\uDC7F";
        String name = spelt + " \u200F\u202Ea\u2066\uDB40\uDC67";
        String text = "name: " + name + "\nauthor: " + name + "\n\nPE\n";
        assertThat(LevelFile.format(level(text))).isEqualTo(text);
        assertThat(UserText.printable(name)).isEqualTo(spelt + " ?a??");
    }

    private static String withGrid(String grid) {
        return FIRST_BITE.substring(0, FIRST_BITE.indexOf("E.Z")) + grid;
    }

    @Test
    void anAuthorIsAnyTextAndIsWrittenBack() {
        Level level = level("PE\nAuthor : Zoë, age 9: class 4;b\nname: Reef");
        assertThat(level.author()).isEqualTo("Zoë, age 9: class 4;b");
        assertThat(LevelFile.format(level)).isEqualTo("name: Reef\nauthor: Zoë, age 9: class 4;b\n\nPE\n");
    }

    @Test
    void theEditorMayReadALevelWithAFlaw() {
        String text = "shark: 1,0 3,0\n\nP.#E\n";
        Level level = LevelFile.parseUnchecked("draft", text);
        assertThat(Flaw.in(level)).contains(new Flaw(Flaw.FlawKind.ROUTE_THROUGH_WALL, 2, 0));
        assertThat(LevelFile.format(level)).isEqualTo(text);
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveIt(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("a.level"), text);
        assertThat(LevelFile.format(UserFiles.level(file))).isEqualTo(FIRST_BITE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ;/speed: 2/PE                  | :2: unknown key 'speed'
            move: fly/PE                   | :1: unknown value 'fly'; move is walk or slide
            hungry:/PE                     | :1: unknown value ''; hungry is no or yes
            PE//.x                         | :3: unknown grid character 'x'
            PE ; start                     | :1: unknown grid character 't' (U+0074)
            ## ; the top wall/PE           | :1: unknown grid character 't'
            Deep/PE                        | :1: unknown grid character 'D'
            Sea cave/Second line/PE        | :2: unknown grid character 'c'
            x,,,/P,,,E                     | :1: unknown grid character 'x'
            # x x #/P . . E                | :1: unknown grid character 'x'
            P;;#/;x;/#;;E                  | :2: unknown grid character 'x'
            > P./.E                        | :1: unknown grid character '>'
            #####/#S.E#                    | :2: the start is written P
            s,,/,,e                        | :1: the start is written P
            [P.#;..E]                      | :1: 'P.#;..E' may be one row or several
            [“P.#”, “..E”]                 | :1: '“P.#”, “..E”' may be one row or several
            “P.#” “..E”                    | :1: '“P.#” “..E”' may be one row or several
            P,0.0,1.0/1.0,0.0,E            | :1: a number such as 1.0 may be one cell or several
            P,.;.,E                        | :1: the row has both commas and semicolons
            ;name: Reef;/P;;E              | :1: this may be a comment, or a header
            P\t.\t\tE                   | :1: an empty cell between two tabs, in column 2
            P;0;;E                         | :1: an empty cell between two semicolons
            P\t./\t/.\tE                | :2: a row of empty cells between two others
            P,.,./,,/.,.,E                 | :2: a row of empty cells between two others
            P\t\t#//#\t\tE             | :2: this blank line may be a row of water
            P/\t\tE                      | :2: rows of unequal length: this one has 3 cells, the first has 1 (empty cells
            P../.S./..E                    | :2: a shark is not written as S in the grid; put . there, and give its route
            P,,0,E                         | :1: an empty cell between two commas
            [[P,0,E],/[0, ,0]]             | :2: an empty cell between two commas
            P,0,E/,0,0                     | :2: an empty cell before the first comma
            P E/...                        | :2: rows of unequal length: this one has 3 cells, the first has 2 (a blank is
            [[P,0],[E]]                    | :1: rows of unequal length
            []                             | : no grid
            author: a/author: b/PE         | :2: the key 'author' is repeated
            name: a/PE/NAME: a             | :3: the key 'name' is repeated
            PE/...                         | :2: rows of unequal length
            PE/P.                          | :2: a second player
            PEE                            | :1: a second exit
            .E                             | : no player
            P.                             | : no exit
            name: a                        | : no grid
            shark:/P..E                    | :1: the shark route is too short
            P..E/shark: 1,0                | :2: the shark route is too short
            shark: 1,0 1,0 2,0/P..E        | :1: the waypoint 1,0 comes twice in a row
            shark: 1,0 2,1/P..E/....       | :1: the shark route is diagonal from 1,0 to 2,1
            shark: 1,0 4,0/P..E            | :1: the waypoint '4,0' is off the board
            shark: 1,0 1,-1/P..E           | :1: the waypoint '1,-1' is off the board
            shark: 1,0 4294967298,0/P..E   | :1: the waypoint '4294967298,0' is off the board
            shark: 1,0 3,0/P.#E            | :1: the shark route goes through a wall at 2,0
            shark: 2,0 3,0/P.#E            | :1: the shark route goes through a wall at 2,0
            shark: 1,0 3,0/P*=.E           | :1: the shark route goes through a gate at 2,0
            P../.=E                        | :2: there is a gate (=) but no plate (*)
            P*./..E                        | :1: there is a plate (*) but no gate (=)
            shark: 0,0 2,0/P..E            | :1: the shark route starts on the player
            shark: 1,0,2,0/P..E            | :1: '1,0,2,0' is not a waypoint
            P.E/Z../zombie: grab           | :2: the grab zombie at 0,1 starts beside the player
            PEZZ/ZZZ.                      | :2: too many zombies
            shark:/shark:/shark:/shark:/shark: | :5: too many sharks
            """)
    void refusesWithTheLineAndTheCause(String lines, String message) {
        assertRefused(lines.replace('/', '\n'), message);
    }

    @Test
    void takesEachLimitAndRefusesOneMore() {
        String row = "\n" + ".".repeat(64);
        String largest = "P" + ".".repeat(62) + "E" + row.repeat(63);
        assertThat(level(largest).grid().cells()).isEqualTo(4096);
        assertRefused(largest + row, ":65: the board is over the limit");
        assertRefused("P" + ".".repeat(63) + "E", ":1: the board is over the limit");

        String route = "\nshark: 0,1 63,1 0,1 63,1 0,1 ";
        assertThat(level(largest + route + "3,1").sharks().get(0).length()).isEqualTo(256);
        assertRefused(largest + route + "4,1", ":65: the shark route is too long");
    }

    @Test
    void refusesFilesThatAreNotLevelText() throws IOException {
        Path file = folder.resolve("a.level");
        assertRefused(file, ": no such file");
        assertRefused(folder, ": cannot be read");
        assertRefused(Files.writeString(file, "name: Café\nPE", ISO_8859_1), ": the text is not UTF-8");
        assertRefused(Files.writeString(file, "PE", UTF_16), ": the text is not UTF-8");

        String mebibyte = "PE" + "\n".repeat(LevelFile.LIMIT.maxBytes() - 2);
        assertThat(UserFiles.level(Files.writeString(file, mebibyte)).exit()).isOne();
        assertRefused(Files.writeString(file, mebibyte + "\n"), ": the file is over 1 MiB");
    }

    @Test
    void keepsControlCharactersOutOfNamesAndMessages() {
        assertThat(level("name: a\033[2Jb\nPE").name()).isEqualTo("a?[2Jb");
        assertRefused("\033[2J: 1", ":1: unknown key '?[2j'");
        assertRefused("k".repeat(100_000) + ": 1", ":1: unknown key '" + "k".repeat(40) + "...';");
    }

    private static void assertRefused(String text, String message) {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> level(text))
                .withMessageStartingWith("test.level" + message);
    }

    private static void assertRefused(Path file, String message) {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> UserFiles.level(file))
                .withMessageStartingWith(file + message);
    }
}
