/** What all displays have in common: the bus, and what each chip's package must supply. */
@NullMarked
package deadwater.leds.driver;

import org.jspecify.annotations.NullMarked;
