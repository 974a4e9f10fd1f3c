/** The browser's store and workers. */
@NullMarked
package deadwater.hosts.web.work;

import org.jspecify.annotations.NullMarked;
