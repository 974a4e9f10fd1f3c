package deadwater.rules;

/** Tells a zombie which way the player is. */
interface Pathfinder {
    /**
     * The cell that the zombie steps to: its open neighbour that is nearest to the player, with ties broken in the order
     * up, right, down, left. A zombie that is beside the player or has no path stays in its own cell.
     */
    int step(int zombie, int player);
}
