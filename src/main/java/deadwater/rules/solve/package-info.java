/** Finds the best win in a level, or proves that there is none. */
@NullMarked
package deadwater.rules.solve;

import org.jspecify.annotations.NullMarked;
