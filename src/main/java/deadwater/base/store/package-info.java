/** The store of named texts that holds all that the game saves, and the writer that retries until a write succeeds. */
@NullMarked
package deadwater.base.store;

import org.jspecify.annotations.NullMarked;
