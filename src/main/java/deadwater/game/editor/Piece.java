package deadwater.game.editor;

import deadwater.base.text.Text;

/** What can be put on a board, in the order in which it is offered. Every piece but the shark fills a cell. */
public enum Piece {
    WALL(Text.PIECE_WALL, Text.PIECE_WALL_HELP, Text.PIECE_WALL_PROMPT, Text.PIECE_WALL_LED),
    WATER(Text.PIECE_WATER, Text.PIECE_WATER_HELP, Text.PIECE_WATER_PROMPT, Text.PIECE_WATER_LED),
    SHARK(Text.PIECE_SHARK, Text.PIECE_SHARK_HELP, Text.PIECE_SHARK_PROMPT, Text.PIECE_SHARK_LED),
    ZOMBIE(Text.PIECE_ZOMBIE, Text.PIECE_ZOMBIE_HELP, Text.PIECE_ZOMBIE_PROMPT, Text.PIECE_ZOMBIE_LED),
    PLAYER(Text.PIECE_PLAYER, Text.PIECE_PLAYER_HELP, Text.PIECE_PLAYER_PROMPT, Text.PIECE_PLAYER_LED),
    EXIT(Text.PIECE_EXIT, Text.PIECE_EXIT_HELP, Text.PIECE_EXIT_PROMPT, Text.PIECE_EXIT_LED),
    PLATE(Text.PIECE_PLATE, Text.PIECE_PLATE_HELP, Text.PIECE_PLATE_PROMPT, Text.PIECE_PLATE_LED),
    GATE(Text.PIECE_GATE, Text.PIECE_GATE_HELP, Text.PIECE_GATE_PROMPT, Text.PIECE_GATE_LED);

    private final Text label;
    private final Text meaning;
    private final Text prompt;
    private final Text word;

    Piece(Text label, Text meaning, Text prompt, Text word) {
        this.label = label;
        this.meaning = meaning;
        this.prompt = prompt;
        this.word = word;
    }

    public String label() {
        return label.get();
    }

    public String meaning() {
        return meaning.get();
    }

    /** What button A does with this piece in hand. */
    public Text prompt() {
        return prompt;
    }

    /** For the LEDs. */
    public Text word() {
        return word;
    }

    /** A level has exactly one, so it can be moved but never removed. */
    boolean isUnique() {
        return this == PLAYER || this == EXIT;
    }

    boolean isActor() {
        return isUnique() || this == ZOMBIE;
    }
}
