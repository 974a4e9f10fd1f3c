package deadwater.leds.driver;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import java.util.List;

/** A kind of display, and the way into its package. Its {@code toString} is its name as a value of {@code chip}. */
public interface Chip {
    /** The keys that only some chips take, this one among them. The {@link PanelKeys#COMMON} ones are not listed. */
    List<ConfigKey> keys();

    /** The panel that the keys describe. A value that this chip cannot use is thrown as a {@code BadInput}. */
    Panel panel(ConfigValues values);
}
