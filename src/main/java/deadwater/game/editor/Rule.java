package deadwater.game.editor;

import deadwater.base.text.Text;
import deadwater.rules.Rules;

/** A rule that a level's maker can turn on or off. */
public enum Rule {
    SLIDE(Text.RULE_SLIDE, Text.RULE_SLIDE_MEANING),
    GRAB(Text.RULE_GRAB, Text.RULE_GRAB_MEANING),
    HUNGRY(Text.RULE_HUNGRY, Text.RULE_HUNGRY_MEANING);

    private final Text label;
    private final Text meaning;

    Rule(Text label, Text meaning) {
        this.label = label;
        this.meaning = meaning;
    }

    public String label() {
        return label.get();
    }

    /** In lower case and with no full stop, to follow a colon. */
    public String meaning() {
        return meaning.get();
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
