/** Work that is too slow for a tick. The game describes it as jobs, and the host runs them. */
@NullMarked
package deadwater.base.jobs;

import org.jspecify.annotations.NullMarked;
