package deadwater.leds.driver;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import java.util.List;

/** A kind of display, and its package's entry point. Its {@code toString} is its name as a value of {@code chip}. */
public interface Chip {
    /** This chip's config keys, apart from {@link PanelKeys#COMMON}. */
    List<ConfigKey> keys();

    /** The panel that the keys describe. A value that this chip cannot use is thrown as a {@code BadInput}. */
    Panel panel(ConfigValues values);
}
