package deadwater.session;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.puzzle.campaign.Campaign;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.campaign.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The worlds that the config names, to be offered in place of everything else. */
public final class Playlist {
    private Playlist() {}

    /**
     * Finds worlds by their names, which commas or blanks separate.
     *
     * @param origin what a message about the names starts with
     * @throws BadInput for a name that no world has
     */
    public static List<World> find(String names, String origin, String dataDir, Shelf shelf) {
        // A pack that has the name of a built-in world is the one that its owner means.
        List<World> worlds = Stream.concat(shelf.worlds().stream(), Campaign.worlds().stream())
                .toList();
        Set<World> found = new LinkedHashSet<>();
        for (String entry : named(worlds, names).isPresent() ? new String[] {names} : names.split(",", -1)) {
            List<String> parts = named(worlds, entry).isPresent()
                    ? List.of(entry)
                    : List.of(entry.strip().split("\\s+", -1));
            for (String name : parts.stream().filter(part -> !part.isEmpty()).toList()) {
                found.add(
                        named(worlds, name).orElseThrow(() -> unknown(origin, entry.strip(), worlds, dataDir, shelf)));
            }
        }
        return List.copyOf(found);
    }

    private static Optional<World> named(List<World> worlds, String name) {
        return worlds.stream().filter(world -> world.isCalled(name)).findFirst();
    }

    private static BadInput unknown(String origin, String name, List<World> worlds, String dataDir, Shelf shelf) {
        String broken = shelf.passedOver().stream()
                .filter(reason -> reason.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(reason -> ". Passed over: " + reason)
                .orElse("");
        String known = worlds.stream().map(World::name).collect(Collectors.joining(", "));
        return new BadInput(origin + " names '" + UserText.shortened(name, 60, "...")
                + "', which is neither a world nor a playable pack in " + dataDir + "; there are " + known + broken);
    }
}
