package deadwater.gui.art;

import deadwater.base.text.Text;
import deadwater.leds.driver.Light;
import java.util.List;
import java.util.stream.Stream;

/**
 * One kind of thing on a {@link ExhibitSign}.
 *
 * @param looks one for each size of cell in which the panel shows it
 */
public record SignRow(Text words, List<LedLook> looks) {
    /**
     * How a panel shows something.
     *
     * @param pictures its poses, or for a rhythm one row of LEDs with an LED for each beat
     */
    public record LedLook(List<Light> pictures, boolean isRhythm) {}

    public Stream<Light> pictures() {
        return looks.stream().flatMap(look -> look.pictures().stream());
    }
}
