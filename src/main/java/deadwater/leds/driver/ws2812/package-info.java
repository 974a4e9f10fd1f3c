/** Matrices of WS2812B colour LEDs, whose one data wire is driven by SPI. */
@NullMarked
package deadwater.leds.driver.ws2812;

import org.jspecify.annotations.NullMarked;
