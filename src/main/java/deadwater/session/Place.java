package deadwater.session;

import deadwater.puzzle.campaign.Campaign;
import deadwater.puzzle.campaign.Stage;
import deadwater.puzzle.campaign.World;
import java.util.List;
import java.util.stream.IntStream;

/** Where a stage is: its world, and its index there. */
public record Place(World world, int index) {
    public static List<Place> allIn(World world) {
        return IntStream.range(0, world.stages().size())
                .mapToObj(index -> new Place(world, index))
                .toList();
    }

    public Stage stage() {
        return world.stages().get(index);
    }

    /** Such as 2-5 in the campaign, and 5 in any other world. */
    public String number() {
        int worldNumber = Campaign.worlds().indexOf(world) + 1;
        return (worldNumber == 0 ? "" : worldNumber + "-") + (index + 1);
    }

    public Puzzle puzzle() {
        return Puzzle.stage(stage().puzzleId(), stage().id(), number(), stage().level());
    }
}
