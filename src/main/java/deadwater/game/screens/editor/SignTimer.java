package deadwater.game.screens.editor;

import deadwater.game.editor.Assessment;
import deadwater.game.editor.Editor;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.Task;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Font;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a sign covers part of the board. A notice is shown at once. A verdict waits until input pauses,
 * and is shown only if it has changed. Any press takes a sign away. Allocates only when there is something new to say.
 */
final class SignTimer {
    private static final int PAUSE_MILLIS = 700;
    private static final int LEAST_BEATS = 10;
    private static final int POINTING_BEATS = 8;

    private final Editor editor;
    private final Deque<Sign> waiting = new ArrayDeque<>();
    private Assessment assessment;
    private List<Sign> verdict;
    private @Nullable Assessment announced;
    private @Nullable EditorMessage notice;
    private int cursor;
    private long activeAt;
    private long shownAt;
    private int beat;

    SignTimer(Editor editor) {
        this.editor = editor;
        assessment = editor.assessment();
        verdict = Sign.of(assessment, editor.level());
    }

    /** Shows the verdict again even if it has not changed, in the current language. */
    void restart(long now) {
        assessment = editor.assessment();
        verdict = Sign.of(assessment, editor.level());
        waiting.clear();
        announced = null;
        activeAt = now;
    }

    void update(boolean pressed, long now, Tempo tempo) {
        Assessment latest = editor.assessment();
        boolean changed = !latest.equals(assessment);
        if (changed) {
            assessment = latest;
            verdict = Sign.of(latest, editor.level());
        }
        if (pressed || editor.cursor() != cursor || editor.task() != Task.NONE) {
            cursor = editor.cursor();
            activeAt = now;
            waiting.clear();
        } else if (changed && notice == null) {
            waiting.clear();
        }
        if (waiting.isEmpty()) {
            shownAt = now;
        }
        queueNewSigns(now);
        beat = tempo.beats(now - shownAt);
        Sign sign = sign();
        if (sign != null && beat >= readingBeats(sign) + (sign.pointsAtCell() ? POINTING_BEATS : 0)) {
            waiting.remove();
            shownAt = now;
            beat = 0;
        }
    }

    @SuppressWarnings("ReferenceEquality") // The same words, said again, are a new notice.
    private void queueNewSigns(long now) {
        EditorMessage latest = editor.notice();
        if (latest != notice) {
            notice = latest;
            waiting.clear();
            shownAt = now;
            waiting.addAll(latest == null ? List.of() : Sign.of(latest));
        }
        boolean isNew = assessment.finding() != Assessment.Status.THINKING && !assessment.equals(announced);
        if (isNew && now - activeAt >= PAUSE_MILLIS) {
            announced = assessment;
            waiting.addAll(verdict);
        }
    }

    // A word that has no shorter form may have to scroll, a pixel to a beat.
    private static int readingBeats(Sign sign) {
        return LEAST_BEATS
                + (sign.words().size() == 1 ? Font.SMALL.width(sign.words().get(0)) : 0);
    }

    @Nullable
    Sign sign() {
        return waiting.peek();
    }

    /** Once it has been read, a sign about a cell only points at it, since on a small panel its words hide the cell. */
    boolean isOnlyPointing() {
        Sign sign = sign();
        return sign != null && beat >= readingBeats(sign);
    }

    /** The beats since the sign appeared. */
    int beat() {
        return beat;
    }

    /** For a panel that has room to show the verdict all the time. */
    Sign verdict() {
        return verdict.get(0);
    }
}
