package deadwater.game.screens.lesson;

import deadwater.base.text.Text;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.play.Opening;
import deadwater.game.screens.show.Slide;
import deadwater.game.session.Dailies;
import deadwater.game.session.Place;
import deadwater.game.session.Puzzle;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What comes before a level opens: any lessons that are due, and its number, date or name. */
public final class Intro {

    private static final int NUMBER_MILLIS = 700;

    private final WorldProgress worldProgress;
    private final Painters painters;
    private final Lessons lessons;

    public Intro(WorldProgress worldProgress, Painters painters, Lessons lessons) {
        this.lessons = lessons;
        this.worldProgress = worldProgress;
        this.painters = painters;
    }

    /** The whole introduction, for a puzzle that the player has just chosen or reached. A half-played one has no lessons. */
    public Destination full(Puzzle puzzle, boolean isHalfPlayed) {
        List<Slide> slides = new ArrayList<>();

        Optional<World> world = worldProgress.placeOf(puzzle).map(Place::world);
        if (puzzle.kind() == Puzzle.PuzzleKind.DAILY) {
            slides.addAll(date(puzzle));
        } else if (!puzzle.number().isEmpty()) {
            Icon icon = world.map(World::id).map(Icon::ofWorld).orElse(Icon.ENDLESS);
            slides.add(Slide.card(NUMBER_MILLIS, icon, puzzle.number(), puzzle.title()));
        }
        if (world.isPresent() && !Campaign.worlds().contains(world.get())) {
            slides.addAll(credits(puzzle.level()));
        }

        List<Lesson> due =
                isHalfPlayed ? List.of() : due(puzzle, !lessons.progress().hasHadLessons());
        due.forEach(lesson -> lessons.progress().noteLessonDue(lesson.id()));
        return lessons.inTurn(due, new Opening(slides), Go.BOARD);
    }

    /** For the game that a start returns to: the lessons that the stop cut short. */
    public Destination resumed(Puzzle puzzle) {
        List<Lesson> due = due(puzzle, false).stream()
                .filter(lesson -> lessons.progress().isLessonCutShort(lesson.id()))
                .toList();
        return lessons.inTurn(due, Opening.BRIEF, Go.BOARD);
    }

    private List<Lesson> due(Puzzle puzzle, boolean isFirst) {
        return Stream.of(Lesson.values())
                .filter(lesson -> !lessons.progress().hasHadLesson(lesson.id()))
                .filter(lesson ->
                        lesson.isDue(puzzle.level(), worldProgress, isFirst && worldProgress.levelsWon() == 0))
                .toList();
    }

    private List<Slide> date(Puzzle daily) {

        return List.of(
                Slide.card(NUMBER_MILLIS, Icon.DAILY, Text.MENU_DAILY_LED.get(), daily.title()),
                Slide.headed(Icon.DAILY, Dailies.dayOfMonth(daily.day()), Dailies.month(daily.day()), daily.title()));
    }

    /** The name and the author of a level that somebody has made. */
    private List<Slide> credits(Level level) {
        List<Slide> slides = new ArrayList<>();
        String name = Puzzle.shortened(level.name());
        String author = Puzzle.shortened(level.author());
        String caption = Puzzle.credited(name, level.author());
        if (!name.isEmpty() && Font.canWrite(name)) {
            slides.add(Slide.toRead(painters, Icon.PENCIL, name, caption));
        }
        if (!author.isEmpty() && Font.canWrite(author)) {
            slides.add(Slide.toRead(painters, Icon.DIVER, Text.TITLE_BY_LED.with(author), caption));
        }
        return slides;
    }
}
