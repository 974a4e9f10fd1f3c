package deadwater.game.transfer;

import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.transfer.UserLevelsReader.Pack;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies the playable files of packs into folders of the store. */
final class PackImporter {
    private final Store store;
    private @Nullable UserLevelsReader stored;

    PackImporter(Store store) {
        this.store = store;
    }

    /**
     * Completes a folder of that name which has only some of the pack, and otherwise gives the name a number.
     *
     * @param files the texts by their paths in the pack
     * @return a sentence on what was added, or null if the store has it all
     */
    @Nullable
    String add(Pack pack, Map<String, String> files) throws IOException {
        UserLevelsReader here = stored == null ? UserLevelsReader.of(store.folder("")) : stored;
        stored = here;
        String stem = FileNames.without(pack.source().name(), FileNames.ZIP);
        for (int number = 1; ; number++) {
            String name = number == 1 ? stem : stem + " " + number;
            Pack namesake = here.packNamed(name);
            name = namesake == null ? FileNames.storable(name) : name;
            namesake = here.packNamed(name);
            if (namesake != null && namesake.hasAllOf(pack)) {
                return null;
            }
            if (namesake == null || (namesake.source().isFolder() && pack.hasAllOf(namesake))) {
                String folder = namesake == null ? name : namesake.source().name();
                Map<String, String> missing = missingFrom(folder, files);
                if (missing != null) {
                    int length = missing.values().stream()
                            .mapToInt(UserLevels::lengthOf)
                            .sum();
                    if (!here.hasRoomFor(namesake == null, length)) {
                        throw new IOException(Text.FILES_PACKS_FULL.get());
                    }
                    write(missing);
                    return missing.isEmpty() ? null : Text.FILES_PACK_ADDED.with(folder, missing.size());
                }
            }
        }
    }

    /** The texts that the folder lacks, by their names in the store. Null if it has another text under such a name. */
    private @Nullable Map<String, String> missingFrom(String folder, Map<String, String> files) throws IOException {
        Map<String, String> missing = new LinkedHashMap<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            StringBuilder name = new StringBuilder(folder);
            for (String part : file.getKey().split("/", 0)) {
                name.append('/').append(FileNames.storable(part));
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

    private void write(Map<String, String> texts) throws IOException {
        stored = null;
        store.locked(() -> {
            for (Map.Entry<String, String> text : texts.entrySet()) {
                // Two names in a zip can be one on a disk that ignores case.
                if (store.exists(text.getKey())) {
                    throw new IOException(Text.FILES_IN_THE_WAY.with(text.getKey()));
                }
                store.write(text.getKey(), text.getValue());
            }
        });
    }
}
