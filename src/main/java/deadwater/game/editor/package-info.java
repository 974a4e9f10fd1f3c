/** The level editor's model, which the handheld and the window both drive. It knows no pixels and no buttons. */
@NullMarked
package deadwater.game.editor;

import org.jspecify.annotations.NullMarked;
