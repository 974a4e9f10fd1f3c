/** Pictures that Java2D and ImageIO make. They need no screen. */
@NullMarked
package deadwater.desktop.picture;

import org.jspecify.annotations.NullMarked;
