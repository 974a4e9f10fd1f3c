/** Config keys, and their values in layers. Each part of the program declares its own keys. */
@NullMarked
package deadwater.base.config;

import org.jspecify.annotations.NullMarked;
