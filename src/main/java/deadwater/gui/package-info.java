/** All that a window shows, and what its keys and its pointer do. It is plain Java on one thread, which a host drives. */
@NullMarked
package deadwater.gui;

import org.jspecify.annotations.NullMarked;
