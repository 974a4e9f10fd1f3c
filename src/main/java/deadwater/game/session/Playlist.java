package deadwater.game.session;

import deadwater.base.UserText;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The worlds that the config names, to be offered in place of everything else.
 *
 * @param missing for each name that no world has, a sentence to follow the word "playlist"
 */
public record Playlist(List<World> worlds, List<String> missing) {
    /** Finds worlds by their names, which commas or blanks separate. */
    public static Playlist find(String names, UserLevels userLevels) {
        // A pack that has the name of a built-in world is the one that its owner means.
        List<World> worlds = Stream.concat(userLevels.worlds().stream(), Campaign.worlds().stream())
                .toList();
        Set<World> found = new LinkedHashSet<>();
        List<String> missing = new ArrayList<>();
        for (String entry : named(worlds, names).isPresent() ? new String[] {names} : names.split(",", -1)) {
            String[] parts = named(worlds, entry).isPresent()
                    ? new String[] {entry}
                    : LevelFile.withPlainBlanks(entry).split("\\s+", -1);
            List<Optional<World>> meant = Stream.of(parts)
                    .filter(part -> !part.isEmpty())
                    .map(part -> named(worlds, part))
                    .toList();
            // "Deep Sea" is a pack that is missing, and not the world DEEP.
            if (meant.stream().allMatch(Optional::isPresent)) {
                meant.forEach(world -> found.add(world.orElseThrow()));
            } else {
                missing.add(unknown(entry.strip(), worlds, userLevels));
            }
        }
        return new Playlist(List.copyOf(found), missing);
    }

    private static Optional<World> named(List<World> worlds, String name) {
        return worlds.stream()
                .filter(world -> world.isCalled(name))
                .findFirst()
                .or(() -> worlds.stream()
                        .filter(world -> world.isCalledRoughly(name))
                        .findFirst());
    }

    private static String unknown(String name, List<World> worlds, UserLevels userLevels) {
        String broken = userLevels.passedOver().stream()
                .filter(reason -> reason.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .map(reason -> ". Passed over: " + reason)
                .orElse("");
        String known = worlds.stream().map(World::name).collect(Collectors.joining(", "));
        return "names '" + UserText.shortened(name, 60, "...")
                + "', which is neither a world nor a playable pack in the data folder; there are " + known + broken;
    }
}
