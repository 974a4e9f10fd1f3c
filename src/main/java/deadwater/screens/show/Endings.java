package deadwater.screens.show;

import deadwater.puzzle.campaign.World;
import deadwater.screens.Destination;
import deadwater.screens.Screen;
import deadwater.session.Figures;
import deadwater.view.Tempo;
import deadwater.view.art.Icon;
import deadwater.view.card.FinishPicture;
import deadwater.view.model.Content;
import java.util.ArrayList;
import java.util.List;

/** What follows the win that finishes a world, or them all: a short scene, and the player's figures. */
public final class Endings {
    private static final int FIGURE_MILLIS = 2_160;
    private static final int SCENE_MILLIS = Tempo.LIVELY.millis(FinishPicture.BEATS);

    private Endings() {}

    public static Screen ofWorld(World world, Figures figures, Tempo tempo, Destination then) {
        Content.Finish finish = new Content.Finish(world.name() + " is done", Icon.ofWorld(world.id()), figures, false);
        return show(finish, "The end of " + world.name() + ": " + figures.sentence(), tempo, then);
    }

    public static Screen ofTheCourse(Figures figures, Tempo tempo, Destination then) {
        return show(
                new Content.Finish("The end", Icon.SHARK, figures, true),
                "The end: " + figures.sentence(),
                tempo,
                then);
    }

    private static Screen show(Content.Finish finish, String caption, Tempo tempo, Destination then) {
        Figures figures = finish.figures();
        List<Slide> slides = new ArrayList<>();
        slides.add(new Slide(
                SCENE_MILLIS,
                caption,
                finish,
                null,
                (canvas, elapsed, now) -> FinishPicture.surfacing(canvas, finish.icon(), Tempo.LIVELY.beats(elapsed))));
        if (finish.isTheEnd()) {
            slides.add(new Slide(
                    SCENE_MILLIS,
                    caption,
                    finish,
                    null,
                    (canvas, elapsed, now) -> FinishPicture.sunrise(canvas, Tempo.LIVELY.beats(elapsed))));
        }
        slides.add(figure(finish, caption, Icon.TROPHY, figures.stars() + "*"));
        slides.add(figure(finish, caption, Icon.PEARL, Integer.toString(figures.pearls())));
        slides.add(figure(finish, caption, Icon.STEP, Integer.toString(figures.turns())));
        return new Slideshow(slides, tempo, then);
    }

    private static Slide figure(Content.Finish finish, String caption, Icon icon, String word) {
        return new Slide(
                FIGURE_MILLIS,
                caption,
                finish,
                null,
                Slide.card(FIGURE_MILLIS, icon, word, finish.figures().sentence())
                        .painter());
    }
}
