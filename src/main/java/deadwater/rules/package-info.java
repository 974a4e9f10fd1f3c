/** The rules of the game: board, level, state, turn and pursuit. No input, output or clock. */
@NullMarked
package deadwater.rules;

import org.jspecify.annotations.NullMarked;
