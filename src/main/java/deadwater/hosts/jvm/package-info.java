/** What every host on a JVM shares: the loop that ticks the game, the real clock, threads and the log. */
@NullMarked
package deadwater.hosts.jvm;

import org.jspecify.annotations.NullMarked;
