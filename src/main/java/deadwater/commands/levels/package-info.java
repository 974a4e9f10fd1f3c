/** The commands that work on levels alone, and need neither a config nor a panel. */
@NullMarked
package deadwater.commands.levels;

import org.jspecify.annotations.NullMarked;
