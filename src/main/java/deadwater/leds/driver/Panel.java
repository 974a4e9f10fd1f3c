package deadwater.leds.driver;

import deadwater.base.config.ConfigKey;
import java.util.Map;

/** One display as the config describes it. It is immutable, and makes the driver and the model that fit it. */
public interface Panel {
    /** Of the picture, in LEDs, after {@code rotate}. */
    int width();

    int height();

    BusNeeds needs();

    /** A driver that has sent nothing yet, at brightness 0. */
    Driver driver(Bus bus, PanelKind host);

    /** The panel in software, in the random state that real chips may wake in. */
    ChipModel model();

    /** The panel to open for a {@link #survey} of real hardware, which may be larger than the config says. */
    default Panel probe() {
        return this;
    }

    /**
     * Finds out how the real panel is laid out, while the display is open as this one.
     *
     * @return the keys that describe it, in the order in which to print them
     * @throws DarkPanel if the panel shows nothing, with the wires to check
     */
    Map<ConfigKey, String> survey(Interview interview);
}
