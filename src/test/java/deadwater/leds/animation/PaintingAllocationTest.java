package deadwater.leds.animation;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.base.device.Canvas;
import deadwater.base.device.Shades;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Score;
import deadwater.game.screens.menu.MapPainter;
import deadwater.game.screens.menu.MenuPainter;
import deadwater.game.screens.play.ResultPainter;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.board.RollCallItem;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CodePicture;
import deadwater.leds.cards.TitlePicture;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaintingAllocationTest {
    /** Every kind of picture on every kind of panel, with the shades changing between frames. */
    static final class Gallery implements Runnable {
        private static final Level LEVEL = LevelFile.parse("test", """
                name: Everything at once
                move: slide
                zombie: grab
                shark: 0,0 2,0
                .......
                ...#...
                ...#.#Z
                P*.=.E.
                ...#.#Z
                ...#...
                ...#...
                """);

        private final Canvas[] canvases = {
            new Canvas(8, 8), new Canvas(16, 16), new Canvas(96, 8), new Canvas(32, 32), new Canvas(128, 64)
        };
        private final BoardPainter[] painters = Arrays.stream(canvases)
                .map(canvas -> new BoardPainter(LEVEL, canvas.width(), canvas.height()))
                .toArray(BoardPainter[]::new);
        private final Shades[] shades = Shades.values();
        private final RollCallItem[] roles = RollCallItem.values();
        private final AnimatedBoard animation = stackedOnTheExit();
        private final MenuModel menu =
                new MenuModel("Menu", List.of(Choice.ENDLESS.item(), Choice.STAGE.item()), 0, List.of());
        private final MenuModel cross = new MenuModel(
                "Pause",
                Stream.of(Choice.RESUME, Choice.HINT, Choice.RESTART, Choice.HOME, Choice.MORE)
                        .map(Choice::item)
                        .toList(),
                0,
                List.of(),
                List.of(),
                new MenuModel.Cross("3/7", "3 turns, par 7"));
        private final MenuModel map = new MenuModel("Map", menu.items(), 0, ScreenCopies.campaign());
        private final ResultPainter result = new ResultPainter(new Score(14, 11, Score.PearlChance.OPEN, 0, 0, 0));
        private final int[] digits = {1, 2, 3, 4, 5, 6};

        private static AnimatedBoard stackedOnTheExit() {
            Attempt attempt = new Attempt(LEVEL, 2);
            Move.parse("RW").forEach(attempt::play);
            return new AnimatedBoard(attempt);
        }

        @Override
        public void run() {
            // These beats reach every role, every shade and each act of a peek.
            for (int beat = 0; beat < 35; beat += 7) {
                paintAll(beat);
            }
        }

        private void paintAll(int beat) {
            long now = Tempo.LIVELY.millis(beat);
            for (int i = 0; i < canvases.length; i++) {
                Canvas canvas = canvases[i];
                painters[i].shades(shades[beat % shades.length]);
                painters[i].note(beat % 2 == 0 ? "" : "A note.");
                painters[i].paint(canvas, animation, now);
                animation.peek(true);
                painters[i].paintPeek(canvas, animation, 0, 0, now);
                animation.peek(false);
                painters[i].paintRollCall(canvas, animation, roles[beat % roles.length], 0, now);
                Card.draw(canvas, Icon.GATE, "A long word", "And a sentence.", beat);
                MenuPainter.draw(canvas, menu, beat);
                MenuPainter.draw(canvas, cross, beat);
                MapPainter.draw(canvas, shades[beat % shades.length], map, 4, "5-1", beat);
                result.draw(canvas, beat);
                CodePicture.draw(canvas, digits, 0, beat);
                TitlePicture.draw(canvas, "", beat);
            }
        }
    }

    @Test
    void paintingAllocatesNothingEvenInTheInterpreter() throws Exception {
        assertThat(Allocation.bytesInterpreted(Gallery.class)).isZero();
    }
}
