package deadwater.screens.show;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.core.Outcome;
import deadwater.device.Canvas;
import deadwater.game.FakeHandheld;
import deadwater.save.Progress;
import deadwater.save.Saved;
import deadwater.screens.Adjustments;
import deadwater.screens.Painters;
import deadwater.view.AnimatedBoard;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonTest {
    @ParameterizedTest
    @CsvSource({
        "GOAL, WON",
        "SHARK, CAUGHT",
        "ZOMBIE, WON",
        "TIE, PLAYING",
        "SLIDE, WON",
        "GRAB, CAUGHT",
        "HUNGRY, WON",
        "STACK, WON",
        "GATE, WON",
        "WAIT, WON",
        "PEEK, PLAYING"
    })
    void eachLessonActsOutItsPoint(Lesson lesson, Outcome ending) {
        FakeHandheld device = new FakeHandheld(16, 16);
        List<Slide> slides = lesson.slides(
                new Painters(device, new Adjustments(device, device, new Progress(Saved.NOTHING), 0, true)));
        Slide demo = slides.get(slides.size() - 1);
        Canvas canvas = new Canvas(16, 16);
        for (int now = 0; now < demo.millis(); now += 20) {
            demo.painter().paint(canvas, now, now);
        }
        assertThat(demo.animation().outcome()).isEqualTo(ending);
        AnimatedBoard animation = demo.animation();
        switch (lesson) {
            case HUNGRY -> assertThat(animation.zombie(0).isVisible()).isFalse();
            case STACK -> assertThat(animation.zombiesWith(animation.zombie(0))).isEqualTo(2);
            case TIE ->
                assertThat(animation.zombie(0).row())
                        .isLessThan(animation.player().row());
            default -> {}
        }
    }
}
