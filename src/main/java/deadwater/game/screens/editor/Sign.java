package deadwater.game.screens.editor;

import deadwater.base.text.Text;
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
 * @param words ever shorter forms of one message, of which the first that fits is shown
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
                    case WINNABLE -> saying(sentence, TICK, Text.VERDICT_PAR_LED.with(par), par);
                    case UNWINNABLE ->
                        saying(sentence, CROSS, Text.VERDICT_NO_WAY_LED.get(), Text.EDITOR_NO_LED.get(), "");
                    case UNKNOWN -> saying(sentence, null, Text.VERDICT_UNKNOWN_LED.get(), "?");
                });
        if (assessment.finding() == Assessment.Status.WINNABLE) {
            List<String> words = List.of(Text.VERDICT_IDLE_LED.get(), Text.VERDICT_IDLE_SHORT_LED.get());
            assessment.cells().forEach(cell -> signs.add(new Sign(null, words, Text.VERDICT_IDLE_THIS.get(), cell)));
        }
        return signs;
    }

    private static Sign of(Flaw flaw, String sentence) {
        List<String> words = switch (flaw.kind()) {
            case GATE_WITHOUT_PLATE -> List.of(Text.VERDICT_NO_PLATE_LED.get());
            case PLATE_WITHOUT_GATE -> List.of(Text.VERDICT_NO_GATE_LED.get());
            default -> List.of(Text.VERDICT_FIX_LED.get(), "!");
        };
        return new Sign(null, words, sentence, flaw.cell());
    }

    /** News gets no sign, and is only in the caption. */
    static List<Sign> of(EditorMessage notice) {
        return switch (notice.tone()) {
            case SAVED ->
                List.of(saying(
                        notice.sentence(), TICK, Text.EDITOR_SAVED_LED.get(), Text.EDITOR_SAVED_SHORT_LED.get(), ""));
            case REFUSED -> List.of(saying(notice.sentence(), CROSS, Text.EDITOR_NO_LED.get(), ""));
            case FAILED -> List.of(saying(notice.sentence(), CROSS, Text.EDITOR_NOT_SAVED_LED.get()));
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
