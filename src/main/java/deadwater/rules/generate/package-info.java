/** Makes levels from seeds and codes. */
@NullMarked
package deadwater.rules.generate;

import org.jspecify.annotations.NullMarked;
