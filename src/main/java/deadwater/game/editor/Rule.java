package deadwater.game.editor;

import deadwater.rules.Rules;

/** A rule that a level's maker can turn on or off. */
public enum Rule {
    SLIDE("Slide", "you slide until a wall stops you"),
    GRAB("Grab", "zombies catch you from the next cell"),
    HUNGRY("Hungry", "sharks eat zombies");

    private final String label;
    private final String meaning;

    Rule(String label, String meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    public String label() {
        return label;
    }

    /** In lower case and with no full stop, to follow a colon. */
    public String meaning() {
        return meaning;
    }

    public boolean isOn(Rules rules) {
        return switch (this) {
            case SLIDE -> rules.slide();
            case GRAB -> rules.grab();
            case HUNGRY -> rules.hungry();
        };
    }

    Rules switched(Rules rules) {
        return new Rules(
                rules.slide() != (this == SLIDE), rules.grab() != (this == GRAB), rules.hungry() != (this == HUNGRY));
    }
}
