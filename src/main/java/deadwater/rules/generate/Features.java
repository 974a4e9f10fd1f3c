package deadwater.rules.generate;

import deadwater.base.BadInput;
import deadwater.rules.Level;
import deadwater.rules.Rules;

/** The rules and pieces of a generated level. A combination that makes no sense is {@link BadInput}. */
public record Features(Rules rules, int sharks, int zombies, boolean gates) {
    public Features {
        if (sharks < 0 || sharks > Level.MAX_SHARKS) {
            throw new BadInput("the number of sharks is " + sharks + "; a level has 0 to " + Level.MAX_SHARKS);
        }
        if (zombies < 0 || zombies > Level.MAX_ZOMBIES) {
            throw new BadInput("the number of zombies is " + zombies + "; a level has 0 to " + Level.MAX_ZOMBIES);
        }
        if (rules.grab() && zombies == 0) {
            throw new BadInput("a level with grabbing zombies needs at least one zombie");
        }
        if (rules.hungry() && (sharks == 0 || zombies == 0)) {
            throw new BadInput("a level with hungry sharks needs at least one shark and one zombie");
        }
    }

    /** One shark and one blocking zombie, which is what a six-digit code gives. */
    public static Features classic(boolean slide) {
        return new Features(new Rules(slide, false, false), 1, 1, false);
    }

    boolean isClassic() {
        // A record's equals() takes tens of milliseconds at its first call, which would delay a start with a code.
        return !rules.grab() && !rules.hungry() && !gates && sharks == 1 && zombies == 1;
    }

    int enemies() {
        return sharks + zombies;
    }
}
