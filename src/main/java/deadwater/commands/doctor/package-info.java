/** The checks of {@code deadwater doctor}. They look, and change nothing. */
@NullMarked
package deadwater.commands.doctor;

import org.jspecify.annotations.NullMarked;
