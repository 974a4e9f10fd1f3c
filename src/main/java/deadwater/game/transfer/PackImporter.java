package deadwater.game.transfer;

import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.transfer.UserLevelsReader.Pack;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Copies the playable files of packs into folders of the store. */
final class PackImporter {
    private final Store store;
    private final Supplier<UserLevels> onTheMap;
    private @Nullable UserLevelsReader stored;
    private List<World> worlds = List.of();

    PackImporter(Store store, Supplier<UserLevels> onTheMap) {
        this.store = store;
        this.onTheMap = onTheMap;
    }

    /**
     * Completes a folder of that name which has only some of the pack, and otherwise gives the name a number.
     *
     * @param files the texts by their paths in the pack
     * @return a sentence on what was added, or null if the store has it all
     */
    @Nullable
    String add(Pack pack, Map<String, String> files) throws IOException {
        if (stored == null) {
            worlds = onTheMap.get().worlds();
            stored = UserLevelsReader.ofPacks(store.folder(""));
        }
        UserLevelsReader here = stored;
        String stem = FileNames.without(pack.source().name(), FileNames.ZIP);
        // A pack that got a number on another device is still the same pack.
        for (String shorter = stem; shorter.matches(".+ [0-9]+"); ) {
            shorter = shorter.substring(0, shorter.lastIndexOf(' '));
            Pack original = here.packNamed(shorter);
            World world = original == null ? worldNamed(shorter) : original.world();
            if (world != null && levelsOf(world).equals(levelsOf(pack.world()))) {
                return null;
            }
        }
        for (int number = 1; ; number++) {
            String name = number == 1 ? stem : stem + " " + number;
            Pack namesake = here.packNamed(name);
            name = namesake == null ? FileNames.storable(name) : name;
            namesake = here.packNamed(name);
            World world = namesake == null ? worldNamed(name) : namesake.world();
            // A level is named after its file if it has no name, and the file's name may have been changed to fit the
            // disk.
            boolean hasEveryFile = namesake != null
                    && namesake.source().isFolder()
                    && Map.of().equals(missingFrom(namesake.source().name(), files));
            if (hasEveryFile || (world != null && hasAllOf(world, pack.world()))) {
                return null;
            }
            if (world == null || (namesake != null && namesake.source().isFolder() && hasAllOf(pack.world(), world))) {
                String folder = namesake == null ? name : namesake.source().name();
                Map<String, String> missing = missingFrom(folder, files);
                if (missing != null) {
                    int length = missing.values().stream()
                            .mapToInt(UserLevels::lengthOf)
                            .sum();
                    if (!here.hasRoomFor(namesake == null, length)) {
                        throw new IOException(Text.FILES_PACKS_FULL.get());
                    }
                    stored = null;
                    store.locked(() -> store.addAll(missing));
                    // Only a completed pack needs the store to be read again.
                    stored = namesake == null ? here.withPack(store.folder(folder)) : null;
                    return missing.isEmpty() ? null : Text.FILES_PACK_ADDED.with(folder, missing.size());
                }
            }
        }
    }

    private @Nullable World worldNamed(String name) {
        String id = StageIds.pack(name);
        return worlds.stream()
                .filter(world -> world.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    private static boolean hasAllOf(World world, World other) {
        return levelsOf(world).containsAll(levelsOf(other));
    }

    private static List<String> levelsOf(World world) {
        return world.stages().stream()
                .map(stage -> LevelFile.format(stage.level()))
                .toList();
    }

    /** The texts that the folder lacks, by their names in the store. Null if it has another text under such a name. */
    private @Nullable Map<String, String> missingFrom(String folder, Map<String, String> files) throws IOException {
        Map<String, String> missing = new LinkedHashMap<>();
        Set<String> used = new HashSet<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            StringBuilder name = new StringBuilder(folder);
            for (String part : file.getKey().split("/", 0)) {
                name.append('/').append(FileNames.storable(part));
            }
            // Two names in a zip can come to one on a disk.
            String stem = FileNames.without(name.toString(), FileNames.LEVEL);
            for (int number = 2; !used.add(name.toString().toLowerCase(Locale.ROOT)); number++) {
                name = new StringBuilder(stem + " " + number + FileNames.LEVEL);
            }
            String there = store.read(name.toString(), LevelFile.LIMIT);
            if (there == null) {
                missing.put(name.toString(), file.getValue());
            } else if (!there.equals(file.getValue())) {
                return null;
            }
        }
        return missing;
    }
}
