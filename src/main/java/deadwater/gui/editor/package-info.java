/** The level editor as the window's large pane has it, for a mouse and a keyboard. */
@NullMarked
package deadwater.gui.editor;

import org.jspecify.annotations.NullMarked;
