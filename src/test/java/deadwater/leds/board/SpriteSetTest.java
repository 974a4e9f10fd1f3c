package deadwater.leds.board;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.rules.Move;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@link StillPictureTest} covers what a single frame must show. */
class SpriteSetTest {
    // A multiple of every sprite's cycle.
    private static final int BEATS = 120;

    @ParameterizedTest
    @EnumSource
    void withoutColourNoTwoKindsMoveAlikeAtAnyPhase(CellShape shape) {
        for (Shades shades : List.of(Shades.ONE_BIT, Shades.TWO_TONES)) {
            SpriteSet set = SpriteSet.of(shape, shades);
            List<Sprite> kinds = List.of(
                    set.player(),
                    set.exit(),
                    set.shark(),
                    set.hungryShark(),
                    set.zombie(),
                    set.grabZombie(),
                    set.stack(),
                    set.plate(),
                    set.shutGate(),
                    set.openGate());
            for (int one = 0; one < kinds.size(); one++) {
                for (int other = 0; other < one; other++) {
                    assertThat(film(kinds.get(one), shape).repeat(2))
                            .as("%s: kinds %d and %d", shades, one, other)
                            .doesNotContain(film(kinds.get(other), shape));
                }
            }
        }
    }

    @Test
    void aSharkPointsWhereItSwims() {
        Sprite shark = SpriteSet.of(CellShape.SIGN, Shades.ONE_BIT).shark();
        assertThat(still(shark, CellShape.SIGN, 0, Move.RIGHT)).isEqualTo("##.\n###\n##.\n");
        assertThat(still(shark, CellShape.SIGN, 0, Move.DOWN)).isEqualTo("###\n###\n.#.\n");
        assertThat(still(shark, CellShape.SIGN, 0, Move.LEFT)).isEqualTo(".##\n###\n.##\n");
        assertThat(still(shark, CellShape.SIGN, 0, Move.UP)).isEqualTo(".#.\n###\n###\n");
    }

    private static String film(Sprite sprite, CellShape shape) {
        StringBuilder film = new StringBuilder();
        for (int beat = 0; beat < BEATS; beat++) {
            film.append(still(sprite, shape, beat, Move.UP)).append('|');
        }
        return film.toString();
    }

    private static String still(Sprite sprite, CellShape shape, int beat, Move heading) {
        Canvas canvas = new Canvas(shape.width, shape.height);
        Sprite.Pose pose = sprite.pose(sprite.poseAt(beat), heading);
        pose.bright().draw(canvas, 0, 0, Ink.TEXT);
        pose.dim().draw(canvas, 0, 0, Ink.FAINT);
        return canvas.toString();
    }
}
