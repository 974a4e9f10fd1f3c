/** The browser's store and workers. */
@NullMarked
package deadwater.web.work;

import org.jspecify.annotations.NullMarked;
