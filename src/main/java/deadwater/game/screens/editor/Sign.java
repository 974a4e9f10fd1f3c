package deadwater.game.screens.editor;

import deadwater.game.editor.Assessment;
import deadwater.game.editor.EditorMessage;
import deadwater.leds.art.Bitmap;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.format.Flaw;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A few letters laid over the board.
 *
 * @param mark a tick or a cross, which goes before the word where there is room
 * @param words one thing said in fewer and fewer letters, of which the first that fits is shown
 * @param sentence the whole of it, for a panel that has the room
 * @param cell what the sign is about, or {@link Grid#NOWHERE}
 */
record Sign(@Nullable Bitmap mark, List<String> words, String sentence, int cell) {
    private static final Bitmap TICK = Bitmap.of("..... ....# ...#. #.#.. .#...");
    private static final Bitmap CROSS = Bitmap.of("#...# .#.#. ..#.. .#.#. #...#");

    static Sign of(String word) {
        return new Sign(null, List.of(word), word, Grid.NOWHERE);
    }

    /** The verdict, and then a sign for each enemy that makes no difference. */
    static List<Sign> of(Assessment assessment, Level level) {
        String par = Integer.toString(assessment.par());
        String sentence = assessment.sentence();
        List<Sign> signs = new ArrayList<>();
        signs.add(
                switch (assessment.finding()) {
                    case THINKING -> of("...");
                    case FLAWED ->
                        Flaw.in(level).map(flaw -> of(flaw, sentence)).orElse(of("..."));
                    case WINNABLE -> saying(sentence, TICK, "PAR " + par, par);
                    case UNWINNABLE -> saying(sentence, CROSS, "NO WAY", "NO", "");
                    case UNKNOWN -> saying(sentence, null, "PAR?", "?");
                });
        if (assessment.finding() == Assessment.Status.WINNABLE) {
            for (int cell : assessment.cells()) {
                signs.add(new Sign(null, List.of("IDLE", "ZZ"), "This one makes no difference.", cell));
            }
        }
        return signs;
    }

    private static Sign of(Flaw flaw, String sentence) {
        List<String> words = switch (flaw.kind()) {
            case GATE_WITHOUT_PLATE -> List.of("PLATE?");
            case PLATE_WITHOUT_GATE -> List.of("GATE?");
            default -> List.of("FIX!", "!");
        };
        return new Sign(null, words, sentence, flaw.cell());
    }

    /** None for mere news, which is left to the caption. */
    static List<Sign> of(EditorMessage notice) {
        return switch (notice.tone()) {
            case SAVED -> List.of(saying(notice.sentence(), TICK, "SAVED", "OK", ""));
            case REFUSED -> List.of(saying(notice.sentence(), CROSS, "NO", ""));
            case FAILED -> List.of(saying(notice.sentence(), CROSS, "NOT SAVED"));
            case NEWS -> List.of();
        };
    }

    private static Sign saying(String sentence, @Nullable Bitmap mark, String... words) {
        return new Sign(mark, List.of(words), sentence, Grid.NOWHERE);
    }

    boolean pointsAtCell() {
        return cell != Grid.NOWHERE;
    }
}
