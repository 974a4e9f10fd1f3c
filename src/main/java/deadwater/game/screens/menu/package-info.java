/** The menus, and the screens that set one value. */
@NullMarked
package deadwater.game.screens.menu;

import org.jspecify.annotations.NullMarked;
