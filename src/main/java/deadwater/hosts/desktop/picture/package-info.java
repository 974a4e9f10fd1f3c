/** Pictures that Java2D and ImageIO make. They need no screen. */
@NullMarked
package deadwater.hosts.desktop.picture;

import org.jspecify.annotations.NullMarked;
