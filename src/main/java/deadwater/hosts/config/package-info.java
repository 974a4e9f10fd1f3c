/** Reads and rewrites config files. */
@NullMarked
package deadwater.hosts.config;

import org.jspecify.annotations.NullMarked;
