/** First light on new hardware: finding a panel's layout, and testing its LEDs and buttons. */
@NullMarked
package deadwater.commands.bringup;

import org.jspecify.annotations.NullMarked;
