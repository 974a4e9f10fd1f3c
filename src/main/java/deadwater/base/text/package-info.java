/** Every text that a player sees or hears, read from one file for each language. */
@NullMarked
package deadwater.base.text;

import org.jspecify.annotations.NullMarked;
