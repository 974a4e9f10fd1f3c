/** Puzzles as they travel in links and on the clipboard. */
@NullMarked
package deadwater.rules.link;

import org.jspecify.annotations.NullMarked;
