package deadwater.doctor;

import deadwater.files.ShelfReader;
import deadwater.puzzle.campaign.Shelf;
import java.nio.file.Path;

/** Whether every file in the data folder that was meant as a level has become one. */
public final class LevelsCheck {
    private LevelsCheck() {}

    public static Finding run(Path dataFolder) {
        Shelf shelf = ShelfReader.read(dataFolder);
        int levels =
                shelf.worlds().stream().mapToInt(world -> world.stages().size()).sum();
        String found = (levels == 0 ? "none" : levels) + " of your own";
        return shelf.passedOver().isEmpty()
                ? Finding.ok(found)
                : Finding.warning(found + ". Passed over: " + String.join("; ", shelf.passedOver()));
    }
}
