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
import java.util.function.LongSupplier;

/**
 * Visitors, who each start afresh. Their progress never reaches the disk, but when they leave, their stars enter the
 * day's table. A visit is counted as it goes, since many an exhibit is switched off at the wall.
 */
public final class Kiosk implements Players {
    private static final long NOBODY = -1;
    private static final int SECONDS_A_MINUTE = 60;

    private final Progress saved;
    private final String series;
    private final LongSupplier today;
    private final BooleanSupplier knowsDate;
    private final String thisStart;
    private final Progress visitor = new Progress(Saved.NOTHING);
    private final Set<String> started = new HashSet<>();
    private final Set<String> won = new HashSet<>();
    private String playing = "";
    private long arrivedAt = NOBODY;
    private long lastActiveAt;
    // What the save has of this visit so far.
    private Visits counted = Visits.NONE;

    public Kiosk(Progress saved, String series, LongSupplier today, BooleanSupplier knowsDate) {
        this.today = today;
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
        // A long stay in one level would otherwise be lost with the power.
        if ((now - arrivedAt) / 1_000 / SECONDS_A_MINUTE > counted.seconds() / SECONDS_A_MINUTE) {
            count("");
        }
    }

    @Override
    public void noteStart(Puzzle puzzle) {
        playing = countedAs(puzzle);
        started.add(playing);
        count("");
    }

    @Override
    public void noteWin(Puzzle puzzle) {
        won.add(countedAs(puzzle));
        playing = "";
        count("");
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
    public boolean leave() {
        if (visitor.totalStars() > 0) {
            saved.dayScores(saved.dayScores().with(today.getAsLong(), visitor.totalStars()));
        }
        count(playing);
        prepareForVisitor();
        return true;
    }

    /** @param leftIn the level in which the visit has ended, if it has */
    private void count(String leftIn) {
        if (!isVisiting()) {
            return;
        }
        Map<String, Visits.Tally> played = new HashMap<>();
        started.forEach(id -> played.put(id, new Visits.Tally(1, won.contains(id) ? 1 : 0, id.equals(leftIn) ? 1 : 0)));
        long day = today.getAsLong();
        Period first = counted.periods().isEmpty()
                ? new Period(knowsDate.getAsBoolean() ? Period.nameOfDate(day) : thisStart, day, 1, 0, 0)
                : counted.periods().get(0);
        long seconds = (lastActiveAt - arrivedAt) / 1_000;
        Visits visit = Visits.ofOne(series, new Period(first.name(), first.clockDay(), 1, seconds, won.size()), played);
        saved.countVisit(counted, visit);
        counted = visit;
    }

    private void prepareForVisitor() {
        visitor.erase();
        // These two suit the room and the panel, so what the operator chose in the menu holds for every visitor.
        visitor.preferences(Preferences.DEFAULT
                .withSound(saved.preferences().sound())
                .withWalls(saved.preferences().walls()));
        started.clear();
        won.clear();
        counted = Visits.NONE;
        playing = "";
        arrivedAt = NOBODY;
    }
}
