package deadwater.hosts.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.UserText;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import java.io.PrintStream;
import java.util.Arrays;

/** Prints what the mock shows: its LEDs, which allocates nothing, or its caption. */
final class PanelPrinter {
    private final EmulatedPanel panel;
    private final byte[] text;
    private final PrintStream out;

    PanelPrinter(EmulatedPanel panel, PrintStream out) {
        this.panel = panel;
        this.out = out;
        text = new byte[(panel.width() + 1) * panel.height() + 1];
        Arrays.fill(text, (byte) '\n');
    }

    /**
     * Prints {@code #} for a lit LED and {@code .} for a dark one, then an empty line, and flushes.
     *
     * @param withTones whether a dim LED is {@code +} instead
     * @return false if nobody reads the output any more
     */
    boolean print(boolean withTones) {
        Light light = panel.light();
        for (int y = 0; y < light.height(); y++) {
            for (int x = 0; x < light.width(); x++) {
                char letter = light.isLit(x, y) && !withTones ? '#' : light.tone(x, y);
                text[y * (light.width() + 1) + x] = (byte) letter;
            }
        }
        out.write(text, 0, text.length);
        return !out.checkError();
    }

    /** Prints one line and flushes. False if nobody reads the output any more. */
    boolean print(String caption) {
        out.writeBytes((UserText.printable(caption) + "\n").getBytes(UTF_8));
        return !out.checkError();
    }
}
