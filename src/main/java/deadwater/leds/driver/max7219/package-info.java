/** Chains of 8x8 LED modules, each driven by a MAX7219. */
@NullMarked
package deadwater.leds.driver.max7219;

import org.jspecify.annotations.NullMarked;
