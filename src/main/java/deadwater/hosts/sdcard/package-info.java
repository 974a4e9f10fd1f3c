/** What the owner of Deadwater's own memory card puts on it. */
@NullMarked
package deadwater.hosts.sdcard;

import org.jspecify.annotations.NullMarked;
