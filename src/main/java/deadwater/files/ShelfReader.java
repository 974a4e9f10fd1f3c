package deadwater.files;

import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.UserText;
import deadwater.files.LevelFinder.Entry;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.campaign.Stage;
import deadwater.puzzle.campaign.StageIds;
import deadwater.puzzle.campaign.World;
import deadwater.puzzle.format.LevelFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One reading of the data folder, within limits that keep a handheld quick and inside its memory. */
public final class ShelfReader {
    static final int MAX_PACKS = 32;

    /** For all packs together. In memory a board takes about eight times as much as its text. */
    static final int MAX_PACK_KIBIBYTES = 512;

    private final List<World> worlds = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Map<String, Entry> packsById = new HashMap<>();
    private int ownTextLeft = Shelf.MAX_OWN_KIBIBYTES << 10;
    private int packTextLeft = MAX_PACK_KIBIBYTES << 10;

    private ShelfReader() {}

    /** Reads the folder as it is now, which is too slow for a tick. Trouble is listed, and never thrown. */
    public static Shelf read(Path dataDir) {
        return new ShelfReader().readFolder(dataDir);
    }

    private Shelf readFolder(Path dataDir) {
        if (!Files.isDirectory(dataDir)) {
            return Shelf.EMPTY;
        }
        Entry folder = Entry.of(dataDir);
        List<Stage> own = new ArrayList<>();
        FirstLevels loose = new FirstLevels(Shelf.MAX_OWN_LEVELS, file -> own.add(ownStage(file)));
        LevelFinder finder = new LevelFinder(loose, passedOver::add);
        List<Entry> packs = new ArrayList<>();
        for (Entry entry : finder.list(folder)) {
            if (entry.holdsFiles()) {
                packs.add(entry);
            } else {
                finder.search(entry);
            }
        }
        loose.reportExcess(folder);
        if (!own.isEmpty()) {
            worlds.add(new World("own", "OWN", own));
        }
        packs.forEach(this::readPack);
        return new Shelf(worlds, passedOver);
    }

    private Stage ownStage(Entry file) {
        String text = file.text();
        if (text.length() > ownTextLeft) {
            throw new BadInput(file.label() + ": OWN has room for " + Shelf.MAX_OWN_KIBIBYTES
                    + " KiB of level text; move some levels into a pack");
        }
        ownTextLeft -= text.length();
        Level level = LevelFile.parse(file.label(), text);
        return new Stage(StageIds.own(file.name(), text, level), FileNames.named(level, file.name()));
    }

    private void readPack(Entry pack) {
        String name = FileNames.without(pack.name(), FileNames.ZIP);
        String id = StageIds.pack(name);
        Entry namesake = packsById.get(id);
        if (namesake != null) {
            passOver(pack, "the pack " + namesake.name() + " has the same name, and is played instead");
            return;
        }
        if (packsById.size() == MAX_PACKS) {
            passOver(pack, "only the first " + MAX_PACKS + " packs are read");
            return;
        }
        int faultsBefore = passedOver.size();
        List<Stage> stages = new ArrayList<>();
        FirstLevels files = new FirstLevels(Shelf.MAX_LEVELS_IN_A_PACK, file -> addPackStage(stages, pack, name, file));
        new LevelFinder(files, passedOver::add).search(pack);
        files.reportExcess(pack);
        if (packTextLeft < 0) {
            passOver(pack, "not read to its end, as the packs have over " + MAX_PACK_KIBIBYTES + " KiB of level text");
        }
        if (!stages.isEmpty()) {
            packsById.put(id, pack);
            worlds.add(new World(id, UserText.printable(name).strip(), stages));
        } else if (passedOver.size() == faultsBefore && !Files.isDirectory(pack.path())) {
            passOver(pack, "it holds no .level files");
        }
    }

    private void addPackStage(List<Stage> stages, Entry pack, String packName, Entry file) {
        if (packTextLeft < 0) {
            return;
        }
        String text = file.text();
        packTextLeft -= text.length();
        if (packTextLeft >= 0) {
            Level level = LevelFile.parse(file.label(), text);
            String inPack = file.label().substring(pack.label().length() + 1);
            String id = StageIds.inPack(packName, inPack, level);
            if (stages.stream().anyMatch(stage -> stage.id().equals(id))) {
                throw new BadInput(file.label() + ": the pack holds this file twice");
            }
            stages.add(new Stage(id, FileNames.named(level, file.name())));
        }
    }

    private void passOver(Entry entry, String reason) {
        passedOver.add(UserText.printable(entry.label() + ": " + reason));
    }

    /** Reads as many level files as a world may have, and counts the rest. */
    private final class FirstLevels implements Consumer<Entry> {
        private final int most;
        private final Consumer<Entry> reader;
        private int count;

        FirstLevels(int most, Consumer<Entry> reader) {
            this.most = most;
            this.reader = reader;
        }

        @Override
        public void accept(Entry file) {
            try {
                if (++count <= most) {
                    reader.accept(file);
                }
            } catch (BadInput broken) {
                passedOver.add(String.valueOf(broken.getMessage()));
            }
        }

        void reportExcess(Entry folder) {
            if (count > most) {
                passOver(
                        folder,
                        "only the first " + most + " of " + count
                                + " level files are read; move some into another pack");
            }
        }
    }
}
