package deadwater.doctor;

import deadwater.puzzle.campaign.Shelf;

/** Whether every file that was meant as a level has become one. */
public final class LevelsCheck {
    private LevelsCheck() {}

    public static Finding run(Shelf shelf) {
        int levels =
                shelf.worlds().stream().mapToInt(world -> world.stages().size()).sum();
        String found = (levels == 0 ? "none" : levels) + " of your own";
        return shelf.passedOver().isEmpty()
                ? Finding.ok(found)
                : Finding.warning(found + ". Passed over: " + String.join("; ", shelf.passedOver()));
    }
}
