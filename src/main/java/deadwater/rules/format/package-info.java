/** Reads and writes level files. */
@NullMarked
package deadwater.rules.format;

import org.jspecify.annotations.NullMarked;
