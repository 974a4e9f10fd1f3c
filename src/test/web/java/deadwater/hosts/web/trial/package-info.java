/** Work that is done once on a JVM and once in a browser, so that the results can be compared. */
@NullMarked
package deadwater.hosts.web.trial;

import org.jspecify.annotations.NullMarked;
