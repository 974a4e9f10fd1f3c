/** The worlds of levels: the built-in ones, and those in the data folder. */
@NullMarked
package deadwater.rules.campaign;

import org.jspecify.annotations.NullMarked;
