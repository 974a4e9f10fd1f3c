/** A puzzle being played, the way through the worlds, and a kiosk's visit. It knows no pixels and no buttons. */
@NullMarked
package deadwater.game.session;

import org.jspecify.annotations.NullMarked;
