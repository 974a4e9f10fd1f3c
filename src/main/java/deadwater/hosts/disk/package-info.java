/** Reads the files that users write. */
@NullMarked
package deadwater.hosts.disk;

import org.jspecify.annotations.NullMarked;
