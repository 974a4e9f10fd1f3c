/** Progress and preferences, and how they are kept on disk. */
@NullMarked
package deadwater.game.progress;

import org.jspecify.annotations.NullMarked;
