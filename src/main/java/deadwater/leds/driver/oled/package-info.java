/** The SH1106 and SSD1306, two closely related controllers of 128x64 OLEDs. */
@NullMarked
package deadwater.leds.driver.oled;

import org.jspecify.annotations.NullMarked;
