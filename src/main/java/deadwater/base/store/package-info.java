/** The one store of named texts that holds all that the game keeps, and the one way to see a text into it. */
@NullMarked
package deadwater.base.store;

import org.jspecify.annotations.NullMarked;
