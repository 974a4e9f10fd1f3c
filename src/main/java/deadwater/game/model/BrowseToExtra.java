package deadwater.game.model;

/**
 * Puts a result's cursor on a button that only a large view has, so that the LEDs and A agree with that view.
 *
 * @param index its place in the row, which is past the result's own items
 * @param shares whether it shares the result, which is the view's to do. The other one does what the menu button does.
 */
public record BrowseToExtra(int index, boolean shares) implements Request {}
