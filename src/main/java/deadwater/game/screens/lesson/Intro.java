package deadwater.game.screens.lesson;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Dailies;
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

    private List<Slide> rollCall(AnimatedBoard animation) {
        BoardPainter painter = painters.of(animation.level());
        List<Slide> slides = new ArrayList<>();
        for (RollCallItem role : RollCallItem.values()) {
            if (role.appearsIn(animation.level())) {
                String caption = caption(role, animation.level()).get();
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

    private static Text caption(RollCallItem role, Level level) {
        return switch (role) {
            case PLAYER -> level.rules().slide() ? Text.ROLL_CALL_YOU_SLIDE : Text.ROLL_CALL_YOU;
            case EXIT -> Text.ROLL_CALL_EXIT;
            case SHARK -> level.rules().hungry() ? Text.ROLL_CALL_SHARK_HUNGRY : Text.ROLL_CALL_SHARK;
            case ZOMBIE -> level.rules().grab() ? Text.ROLL_CALL_ZOMBIE_GRAB : Text.ROLL_CALL_ZOMBIE;
            case GATE -> Text.ROLL_CALL_GATE;
        };
    }
}
