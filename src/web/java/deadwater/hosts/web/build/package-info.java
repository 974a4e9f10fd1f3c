/** What runs on a JVM while the page is being built. */
@NullMarked
package deadwater.hosts.web.build;

import org.jspecify.annotations.NullMarked;
