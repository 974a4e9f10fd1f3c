package deadwater.game.session;

import deadwater.game.progress.Period;
import deadwater.game.progress.Preferences;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Visits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Visitors, who each start afresh. Their progress never reaches the disk, but when they leave, their stars enter the
 * day's table and their visit is counted.
 */
public final class Kiosk implements Players {
    private static final long NOBODY = -1;

    private final Progress saved;
    private final String series;
    private final BooleanSupplier knowsDate;
    private final String thisStart;
    private final Progress visitor = new Progress(Saved.NOTHING);
    private final Set<String> started = new HashSet<>();
    private final Set<String> won = new HashSet<>();
    private String playing = "";
    private long arrivedAt = NOBODY;
    private long lastActiveAt;

    public Kiosk(Progress saved, String series, BooleanSupplier knowsDate) {
        this.knowsDate = knowsDate;
        thisStart = Period.nameOfNextStart(saved.visits().periods());
        this.series = series;
        this.saved = saved;
        prepareForVisitor();
    }

    @Override
    public Progress progress() {
        return visitor;
    }

    @Override
    public boolean ownsDevice() {
        return false;
    }

    @Override
    public Optional<List<Integer>> bestOn(long epochDay) {
        return Optional.of(saved.dayScores().on(epochDay));
    }

    @Override
    public void noteActivity(long now) {
        arrivedAt = isVisiting() ? arrivedAt : now;
        lastActiveAt = now;
    }

    @Override
    public void noteStart(Puzzle puzzle) {
        playing = countedAs(puzzle);
        started.add(playing);
    }

    @Override
    public void noteWin(Puzzle puzzle) {
        won.add(countedAs(puzzle));
        playing = "";
    }

    // There are too many generated puzzles to count each apart.
    private static String countedAs(Puzzle puzzle) {
        return puzzle.kind() == Puzzle.PuzzleKind.STAGE
                ? puzzle.stageId()
                : puzzle.kind().name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean isVisiting() {
        return arrivedAt != NOBODY;
    }

    @Override
    public boolean leave(long epochDay) {
        if (visitor.totalStars() > 0) {
            saved.dayScores(saved.dayScores().with(epochDay, visitor.totalStars()));
        }
        if (isVisiting()) {
            Map<String, Visits.Tally> played = new HashMap<>();
            started.forEach(
                    id -> played.put(id, new Visits.Tally(1, won.contains(id) ? 1 : 0, id.equals(playing) ? 1 : 0)));
            String period = knowsDate.getAsBoolean() ? Period.nameOfDate(epochDay) : thisStart;
            saved.countVisit(
                    series, new Period(period, epochDay, 1, (lastActiveAt - arrivedAt) / 1_000, won.size()), played);
        }
        prepareForVisitor();
        return true;
    }

    private void prepareForVisitor() {
        visitor.erase();
        // These two suit the room and the panel, so what the operator chose in the menu holds for every visitor.
        visitor.preferences(Preferences.DEFAULT
                .withSound(saved.preferences().sound())
                .withWalls(saved.preferences().walls()));
        started.clear();
        won.clear();
        playing = "";
        arrivedAt = NOBODY;
    }
}
