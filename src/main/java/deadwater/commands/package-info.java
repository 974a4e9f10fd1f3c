/** The commands and the configuration, and the wiring of every other package. */
@NullMarked
package deadwater.commands;

import org.jspecify.annotations.NullMarked;
