package deadwater.rules;

/**
 * The variants that a level turns on.
 *
 * @param slide the player moves until a wall stops them, not one cell
 * @param grab a zombie catches a player beside it, and does not merely block
 * @param hungry sharks eat zombies
 */
public record Rules(boolean slide, boolean grab, boolean hungry) {}
