package deadwater.leds.driver.oled;

import static deadwater.leds.driver.oled.Oled.HEIGHT;
import static deadwater.leds.driver.oled.Oled.WIDTH;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.DarkPanel;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.TestPicture;
import deadwater.leds.driver.oled.OledPanel.Rotation;
import java.util.List;

/** Finds which way up an OLED is held, and shows whether {@code chip} names the right one of the two controllers. */
record OledSurvey(Interview interview, OledPanel panel) {
    /** How a movement to the right looks, by the quarter turns that the picture needs. */
    private static final List<Button> SEEN = List.of(Button.RIGHT, Button.UP, Button.LEFT, Button.DOWN);

    Rotation run() {
        while (true) {
            Button seen = interview.ask("Which way does the line move? If there is none, A (ok).", OledSurvey::sweep);
            if (seen == Button.A) {
                throw new DarkPanel("Check 3.3 V and ground; that DIN, CLK and CS come from"
                        + " header pins 19, 23 and 24 for /dev/spidev0.0; that pin-data-command and pin-reset match the"
                        + " wires; and that the module is not set up for I2C. " + otherChip());
            }
            if (seen != Button.B) {
                Rotation found = new Rotation((panel.rotation().quarters() + SEEN.indexOf(seen)) % SEEN.size());
                if (isConfirmed(found)) {
                    return found;
                }
                interview.say("If a side of the frame is missing, quit. " + otherChip());
            }
        }
    }

    private static void sweep(Canvas canvas, long elapsedMillis) {
        int step = Interview.sweepStep(elapsedMillis);
        if (step >= 0) {
            int stride = canvas.width() / Interview.SWEEP_STEPS;
            canvas.fill(step * stride + stride / 2, 0, 2, canvas.height(), Ink.TEXT);
        }
    }

    /** With the wrong controller the picture is two columns out, so that one side of a frame falls off the glass. */
    private boolean isConfirmed(Rotation found) {
        Canvas picture = TestPicture.of(found.width(), found.height());
        Rotation open = panel.rotation();
        return interview.confirms("Are the numbers upright, inside a frame with all four sides?", (canvas, elapsed) -> {
            for (int row = 0; row < HEIGHT; row++) {
                for (int column = 0; column < WIDTH; column++) {
                    boolean edge = row == 0 || row == HEIGHT - 1 || column == 0 || column == WIDTH - 1;
                    Ink ink = edge ? Ink.TEXT : picture.ink(found.x(column, row), found.y(column, row));
                    canvas.set(open.x(column, row), open.y(column, row), ink);
                }
            }
        });
    }

    private String otherChip() {
        return "The two controllers look alike, so try chip = "
                + (panel.chip() == Oled.SH1106 ? Oled.SSD1306 : Oled.SH1106) + ".";
    }
}
