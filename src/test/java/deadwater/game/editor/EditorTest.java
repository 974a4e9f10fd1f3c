package deadwater.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.BadInput;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.text.Text;
import deadwater.game.editor.Assessment.Status;
import deadwater.rules.Move;
import deadwater.rules.Samples;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Searches;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorTest {
    private final LateWorkers searches = new LateWorkers(Job.Lane.SEARCHING);
    private Editor editor;

    /** Lines are joined by a slash. A gesture is a press on its first cell and a drag through the others. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a stroke leaves no gaps          | P....E/......           | WALL   | 6 11    | P....E/######
            a stroke goes round actors       | P.Z..E                  | WALL   | 1 5     | P#Z##E
            its own piece takes it away      | P##*=E                  | WALL   | 1 4     | P..*=E
            a gate replaces a wall           | P*#E                    | GATE   | 2       | P*=E
            rubbing spares player and exit   | P#Z*=E                  | WATER  | 1 5 0   | P....E
            rubbing shortens a route         | shark: 1,0 4,0/P....E   | WATER  | 3       | shark: 1,0 2,0/P....E
            rubbing a shark removes it       | shark: 1,0 4,0/P....E   | WATER  | 1       | P....E
            rubbing a wall spares the route  | shark: 1,0 4,0/P..#.E   | WATER  | 3       | shark: 1,0 4,0/P....E
            the player is fetched            | P.#E                    | PLAYER | 2       | ..PE
            any piece drags an actor         | P#..E                   | WALL   | 0 1 3   | .#.PE
            nobody is dropped on another     | P..E                    | WALL   | 0 2 3   | ..PE
            a zombie is added                | P..E                    | ZOMBIE | 2       | P.ZE
            and taken away                   | P.ZE                    | ZOMBIE | 2       | P..E
            or dragged                       | P.ZE                    | ZOMBIE | 2 1     | PZ.E
            a route turns corners            | P..E/....               | SHARK  | 1 5 7   | shark: 1,0 1,1 3,1/P..E/....
            a wall stops a route             | P..#.E                  | SHARK  | 1 4     | shark: 1,0 2,0/P..#.E
            and so does a gate               | P*.=.E                  | SHARK  | 1 4     | shark: 1,0 2,0/P*.=.E
            going back shortens it           | P....E                  | SHARK  | 1 4 3   | shark: 1,0 3,0/P....E
            a click makes the shortest route | P..#E                   | SHARK  | 2       | shark: 2,0 1,0/P..#E
            a route is dragged by its end    | shark: 1,0 2,0/P....E   | WALL   | 2 4     | shark: 1,0 4,0/P....E
            or moved whole by its shark      | shark: 1,0 2,0/P..E/.... | WALL  | 1 7     | shark: 2,1 3,1/P..E/....
            a shark is taken away            | shark: 1,0 2,0/P..E     | SHARK  | 1       | P..E
            a plate goes under a shark       | shark: 1,0 2,0/P..=E    | PLATE  | 1       | shark: 1,0 2,0/P*.=E
            """)
    void aGestureIsOneStep(String what, String before, Piece piece, String cells, String after) {
        open(before);
        gesture(piece, cells);
        assertThat(text()).as(what).isEqualTo(after);
        editor.undo();
        assertThat(text()).isEqualTo(before);
        assertThat(editor.canUndo()).isFalse();
        editor.redo();
        assertThat(text()).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P.ZZZZE                                                          | ZOMBIE | 1 | only 4 zombies
            shark: 3,0 4,0/shark: 3,0 4,0/shark: 3,0 4,0/shark: 3,0 4,0/P...E | SHARK  | 1 | only 4 sharks
            P#.E                                                             | SHARK  | 1 | needs open water
            P#.#E                                                            | SHARK  | 2 | needs open water
            """)
    void whatCannotBePlacedIsExplained(String level, Piece piece, String cell, String reason) {
        open(level);
        gesture(piece, cell);
        assertThat(editor.notice().sentence()).contains(reason);
        assertThat(text()).isEqualTo(level);
    }

    @Test
    void undoTakesBackARouteOneCellAtATimeAndThenTheShark() {
        open("P....E");
        editor.pointAt(1);
        editor.press(Piece.SHARK);
        editor.pointAt(4);
        editor.undo();
        assertThat(text()).isEqualTo("shark: 1,0 3,0/P....E");
        assertThat(editor.cursor()).isEqualTo(3);
        editor.undo();
        editor.undo();
        editor.undo();
        assertThat(text()).isEqualTo("P....E");
        assertThat(editor.task()).isEqualTo(Task.NONE);
    }

    @Test
    void shrinkingCutsRoutesAndKeepsThePlayerAndTheExit() {
        open("shark: 0,1 3,1/shark: 3,1 3,0/#.PE/...Z");
        assertThat(editor.grow(-1, 0)).isTrue();
        assertThat(text()).isEqualTo("shark: 0,1 2,1/#EP/...");
        editor.grow(1, 1);
        assertThat(text()).isEqualTo("shark: 0,1 2,1/#EP./..../....");
        assertThat(editor.grow(61, 0)).isFalse();
        assertThat(editor.grow(-3, -2)).isFalse();
    }

    @Test
    void typingANameIsOneStepAndNeedsNoNewVerdict() {
        open("PE");
        verdict();
        editor.write(LevelLabel.NAME, "R");
        editor.write(LevelLabel.NAME, " Reef\n\033 ");
        assertThat(text()).isEqualTo("name: Reef ?/PE");
        assertThat(searches.wanted()).isZero();
        editor.undo();
        assertThat(text()).isEqualTo("PE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P.E                         | []      | It can be won. Par is 2.
            P.E#Z                       | [4]     | It can be won. Par is 2. The zombie makes no difference.
            shark: 4,0 5,0/P.E#..ZZ     | [4, 6, 7] | It can be won. Par is 2. The shark makes no difference. Two zombies each make no difference.
            P#E                         | []      | It cannot be won: walls cut the player off from the exit.
            P=E                         | [1]     | The gate needs a plate to open it.
            shark: 1,0 3,0/P.#E         | [2]     | A shark cannot swim through a wall.
            zombie: grab/ZPE            | [0]     | A grabbing zombie cannot start next to you.
            """)
    void theVerdictSaysWhatMatters(String level, String cells, String sentence) {
        open(level);
        assertThat(verdict().sentence()).isEqualTo(sentence);
        assertThat(verdict().cells()).hasToString(cells);
    }

    @Test
    void aZombieThatOpensTheGateIsNotIdle() {
        open(Samples.DOORSTOP);
        assertThat(verdict().sentence()).isEqualTo("It can be won. Par is 9.");
    }

    @Test
    void onlyTheNewestDraftIsSearchedAndNeverOnTheCallersThread() {
        open("P...E");
        assertThat(verdict().par()).isEqualTo(4);
        gesture(Piece.WALL, "1 3");
        gesture(Piece.WALL, "1 3");
        gesture(Piece.EXIT, "2");
        assertThat(editor.assessment().finding()).isEqualTo(Status.THINKING);
        assertThat(searches.wanted()).isOne();
        assertThat(verdict().par()).isEqualTo(2);
    }

    @Test
    void afterAnyEditsTheParserAgreesWithTheEditorAndUndoRetracesThem() {
        Random random = new Random(13);
        for (int run = 0; run < 60; run++) {
            open("P..../...../....E");
            List<Draft> steps = new ArrayList<>(List.of(editor.draft()));
            for (int edit = 0; edit < 60; edit++) {
                editAtRandom(random);
                assertThat(Draft.parse("draft", editor.draft().text())).isEqualTo(editor.draft());
                assertThat(parses(editor.draft().text())).isEqualTo(editor.validate(Text.EDITOR_CANNOT_SAVE_YET));
                if (!editor.draft().equals(steps.get(steps.size() - 1))) {
                    steps.add(editor.draft());
                }
            }
            for (int step = steps.size() - 1; step >= 0; step--) {
                assertThat(editor.draft()).isEqualTo(steps.get(step));
                editor.undo();
            }
        }
    }

    private void editAtRandom(Random random) {
        int kind = random.nextInt(10);
        if (kind == 0) {
            editor.switchRule(Rule.values()[random.nextInt(3)]);
        } else if (kind == 1) {
            editor.grow(random.nextInt(3) - 1, random.nextInt(3) - 1);
        } else {
            editor.pointAt(random.nextInt(editor.draft().cells().size()));
            editor.press(Piece.values()[random.nextInt(Piece.values().length)]);
            for (int moves = random.nextInt(4); moves > 0; moves--) {
                editor.step(Move.of(random.nextInt(Move.DIRECTIONS)));
                editor.pointAt(random.nextInt(3 * editor.draft().cells().size()));
            }
            editor.release();
        }
    }

    private static boolean parses(String text) {
        try {
            LevelFile.parse("draft", text);
            return true;
        } catch (BadInput refused) {
            return false;
        }
    }

    private void open(String level) {
        Draft first = Draft.parse("test", level.replace('/', '\n'));
        editor = new Editor(
                new History(new Timeline(List.of(first), 0)), new Assessor(new Searches(searches)), draft -> {});
    }

    private void gesture(Piece piece, String cells) {
        String[] path = cells.split(" ", -1);
        editor.choose(piece);
        editor.pointAt(Integer.parseInt(path[0]));
        editor.press();
        for (String cell : path) {
            editor.pointAt(Integer.parseInt(cell));
        }
        editor.release();
    }

    private Assessment verdict() {
        do {
            searches.runNewestFirst();
        } while (searches.deliver());
        return editor.assessment();
    }

    private String text() {
        return editor.draft().text().strip().replaceAll("\n+", "/");
    }
}
