/** The list of chips, for the hosts that let a user choose one. */
@NullMarked
package deadwater.leds.driver.chips;

import org.jspecify.annotations.NullMarked;
