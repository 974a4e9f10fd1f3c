package deadwater.game.screens.show;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.session.Totals;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.FinishPicture;
import deadwater.rules.campaign.World;
import java.util.ArrayList;
import java.util.List;

/** What follows the win that finishes a world, or them all: a short scene, and the player's totals. */
public final class Endings {
    private static final int TOTAL_MILLIS = 2_160;
    private static final int SCENE_MILLIS = Tempo.LIVELY.millis(FinishPicture.BEATS);

    private Endings() {}

    public static Screen ofWorld(World world, Totals totals, Tempo tempo, Destination then) {
        Content.Finish finish = new Content.Finish(
                Text.ENDING_WORLD_TITLE.with(world.title()), Icon.ofWorld(world.id()), totals, false);
        return show(finish, Text.ENDING_WORLD.with(world.title(), totals.sentence()), tempo, then);
    }

    public static Screen ofGame(Totals totals, Tempo tempo, Destination then) {
        return show(
                new Content.Finish(Text.ENDING_ALL_TITLE.get(), Icon.SHARK, totals, true),
                Text.ENDING_ALL.with(totals.sentence()),
                tempo,
                then);
    }

    private static Screen show(Content.Finish finish, String caption, Tempo tempo, Destination then) {
        Totals totals = finish.totals();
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
        slides.add(total(finish, caption, Icon.TROPHY, totals.stars() + "*"));
        slides.add(total(finish, caption, Icon.PEARL, Integer.toString(totals.pearls())));
        slides.add(total(finish, caption, Icon.STEP, Integer.toString(totals.turns())));
        return new Slideshow(slides, tempo, then);
    }

    private static Slide total(Content.Finish finish, String caption, Icon icon, String word) {
        return new Slide(
                TOTAL_MILLIS,
                caption,
                finish,
                null,
                Slide.card(TOTAL_MILLIS, icon, word, finish.totals().sentence()).painter());
    }
}
