/** Config keys, their values and the file that holds them. Each part of the program declares its own keys. */
@NullMarked
package deadwater.base.config;

import org.jspecify.annotations.NullMarked;
