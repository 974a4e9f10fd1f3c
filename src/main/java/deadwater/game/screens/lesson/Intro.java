package deadwater.game.screens.lesson;

import deadwater.game.model.Content;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Place;
import deadwater.game.session.Puzzle;
import deadwater.game.session.WorldProgress;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.board.RollCallItem;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import deadwater.rules.generate.PuzzleCode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What comes before a level: any lessons that are due, its number, name or code, and the roll call of its actors. */
public final class Intro {
    // Five of them leave a level ready within three seconds of the start.
    private static final int CALL_MILLIS = 550;
    private static final int NUMBER_MILLIS = 700;
    private static final int CODE_MILLIS = 2_000;

    private final WorldProgress worldProgress;
    private final Painters painters;
    private final Lessons lessons;
    private final Set<Lesson> shown = EnumSet.noneOf(Lesson.class);

    public Intro(WorldProgress worldProgress, Painters painters, Lessons lessons) {
        this.lessons = lessons;
        this.worldProgress = worldProgress;
        this.painters = painters;
    }

    /** The whole introduction, for a puzzle that the player has just chosen or reached. */
    public Screen full(Puzzle puzzle, AnimatedBoard animation) {
        List<Slide> slides = new ArrayList<>();
        List<Lesson> due = new ArrayList<>();
        boolean isFirst = worldProgress.levelsWon() == 0 && shown.isEmpty();
        for (Lesson lesson : Lesson.values()) {
            if (lesson.isDue(puzzle.level(), worldProgress, isFirst) && shown.add(lesson)) {
                due.add(lesson);
            }
        }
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
        PuzzleCode code = puzzle.code();
        if (code != null) {
            slides.add(Slide.code(code, CODE_MILLIS));
        }
        slides.addAll(rollCall(animation));
        return lessons.inTurn(due, new Slideshow(slides, painters.tempo(), Go.BOARD), Go.BOARD);
    }

    /** The roll call alone, for a saved game or a level from the command line. */
    public Screen brief(AnimatedBoard animation) {
        return new Slideshow(rollCall(animation), painters.tempo(), Go.BOARD);
    }

    public void forgetLessons() {
        shown.clear();
    }

    private List<Slide> date(Puzzle daily) {
        String date = daily.number();
        String day = date.substring(0, date.indexOf(' '));
        String month = date.substring(day.length() + 1);
        return List.of(
                Slide.card(NUMBER_MILLIS, Icon.DAILY, "DAY", daily.title()),
                Slide.headed(Icon.DAILY, day, month, daily.title()));
    }

    /** The name and the author of a level that somebody has made. */
    private List<Slide> credits(Level level) {
        List<Slide> slides = new ArrayList<>();
        String name = Puzzle.shortened(level.name());
        String author = Puzzle.shortened(level.author());
        String caption = author.isEmpty() ? name : name + ", by " + author;
        if (!name.isEmpty() && Font.canWrite(name)) {
            slides.add(Slide.toRead(painters, Icon.PENCIL, name, caption));
        }
        if (!author.isEmpty() && Font.canWrite(author)) {
            slides.add(Slide.toRead(painters, Icon.DIVER, "By " + author, caption));
        }
        return slides;
    }

    private List<Slide> rollCall(AnimatedBoard animation) {
        BoardPainter painter = painters.of(animation.level());
        List<Slide> slides = new ArrayList<>();
        for (RollCallItem role : RollCallItem.values()) {
            if (role.appearsIn(animation.level())) {
                String caption = caption(role, animation.level());
                slides.add(new Slide(
                        CALL_MILLIS, caption, Content.Plain.DEMONSTRATION, animation, (canvas, elapsed, now) -> {
                            painters.update(painter);
                            painter.note(caption);
                            painter.paintRollCall(canvas, animation, role, elapsed, now);
                        }));
            }
        }
        return slides;
    }

    private static String caption(RollCallItem role, Level level) {
        return switch (role) {
            case PLAYER -> level.rules().slide() ? "This is you. You slide." : "This is you.";
            case EXIT -> "The exit.";
            case SHARK -> level.rules().hungry() ? "A hungry shark." : "A shark.";
            case ZOMBIE -> level.rules().grab() ? "A zombie that grabs." : "A zombie.";
            case GATE -> "A plate opens the gates.";
        };
    }
}
