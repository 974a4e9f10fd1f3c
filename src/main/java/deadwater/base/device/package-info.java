/** What a handheld is: a canvas, a display, buttons, a speaker, a clock and a power supply. */
@NullMarked
package deadwater.base.device;

import org.jspecify.annotations.NullMarked;
