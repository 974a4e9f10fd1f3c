package deadwater.commands.doctor;

import deadwater.rules.campaign.UserLevels;

/** Whether every file that was meant as a level has become one. */
public final class LevelsCheck {
    private LevelsCheck() {}

    public static Finding run(UserLevels userLevels) {
        int levels = userLevels.worlds().stream()
                .mapToInt(world -> world.stages().size())
                .sum();
        String found = (levels == 0 ? "none" : levels) + " of your own";
        return userLevels.passedOver().isEmpty()
                ? Finding.ok(found)
                : Finding.warning(found + ". Passed over: " + String.join("; ", userLevels.passedOver()));
    }
}
