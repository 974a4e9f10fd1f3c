/** What every other folder stands on: text, jobs, the store, config keys and the interfaces of a handheld. */
@NullMarked
package deadwater.base;

import org.jspecify.annotations.NullMarked;
