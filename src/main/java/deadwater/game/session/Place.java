package deadwater.game.session;

import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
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
        List<World> campaign = Campaign.worlds();
        for (int i = 0; i < campaign.size(); i++) {
            if (campaign.get(i).id().equals(world.id())) {
                return (i + 1) + "-" + (index + 1);
            }
        }
        return String.valueOf(index + 1);
    }

    /** The title of its {@link #puzzle}, without the cost of reading the board. */
    public String title() {
        return Puzzle.credited((number() + " " + Puzzle.shortened(stage().name())).strip(), stage().author());
    }

    public Puzzle puzzle() {
        return Puzzle.stage(stage().puzzleId(), stage().id(), number(), stage().level());
    }
}
