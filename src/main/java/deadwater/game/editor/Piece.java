package deadwater.game.editor;

/** What can be put on a board, in the order in which it is offered. Every piece but the shark fills a cell. */
public enum Piece {
    WALL("Wall", "Nobody can go through a wall."),
    WATER("Rub out", "Turn anything back into open water."),
    SHARK("Shark", "Put a shark down, and then show it where to swim."),
    ZOMBIE("Zombie", "A zombie follows you and gets in your way."),
    PLAYER("You", "Where you start."),
    EXIT("Exit", "Where you must get to."),
    PLATE("Plate", "The gates are open while anybody is on a plate."),
    GATE("Gate", "A gate is shut until somebody is on a plate.");

    private final String label;
    private final String meaning;

    Piece(String label, String meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    public String label() {
        return label;
    }

    /** A level has exactly one, so it can be moved but never removed. */
    boolean isUnique() {
        return this == PLAYER || this == EXIT;
    }

    boolean isActor() {
        return isUnique() || this == ZOMBIE;
    }
}
