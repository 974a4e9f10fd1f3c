package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.hosts.disk.FileEntry.OnDisk;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.LevelText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One reading of the data folder, within limits that keep a handheld quick and inside its memory. */
public final class UserLevelsReader {
    static final int MAX_PACKS = 32;

    /** For all packs together. */
    static final int MAX_PACK_KIBIBYTES = 512;

    /** Of the files that are passed over, only so many are named, and at no greater length. */
    static final int MAX_REASONS = 200;

    private static final int LONGEST_REASON = 1_000;

    private final List<World> worlds = new ArrayList<>();
    private final Map<String, Stage> own = new LinkedHashMap<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Map<String, FileEntry> packsById = new HashMap<>();
    private final List<String> limitsBroken = new ArrayList<>();
    private int faults;
    private int ownTextLeft = UserLevels.MAX_OWN_KIBIBYTES << 10;
    private int packTextLeft = MAX_PACK_KIBIBYTES << 10;

    private UserLevelsReader() {}

    /** Reads the folders as they are now, as one, which is too slow for a tick. Trouble is listed, and never thrown. */
    public static UserLevels read(Path... folders) {
        UserLevelsReader reader = new UserLevelsReader();
        for (Path folder : folders) {
            if (Files.isDirectory(folder)) {
                reader.readOwn(FileEntry.of(folder)).forEach(reader::readPack);
            }
        }
        if (!reader.own.isEmpty()) {
            reader.worlds.add(0, new World("own", "OWN", List.copyOf(reader.own.values())));
        }
        if (reader.faults > MAX_REASONS) {
            reader.passedOver.add(UserText.printable(folders[folders.length - 1] + ": " + (reader.faults - MAX_REASONS)
                    + " more files are passed over; they are named once these are mended"));
        }
        return new UserLevels(reader.worlds, reader.passedOver);
    }

    /** Gives {@code PACK: reason} for each limit on a pack that would keep the game from reading all of this one. */
    public static List<String> limitsBrokenBy(OnDisk pack) {
        UserLevelsReader reader = new UserLevelsReader();
        reader.readPack(pack);
        return reader.limitsBroken;
    }

    /** Returns the packs that lie among the loose files. */
    private List<OnDisk> readOwn(OnDisk folder) {
        FirstLevels loose = new FirstLevels(UserLevels.MAX_OWN_LEVELS - own.size(), this::addOwnStage);
        LevelFinder finder = new LevelFinder(loose, this::passOver);
        List<OnDisk> packs = new ArrayList<>();
        for (OnDisk entry : finder.list(folder)) {
            if (entry.holdsFiles()) {
                packs.add(entry);
            } else {
                finder.search(entry);
            }
        }
        loose.reportExcess(folder);
        return packs;
    }

    private void addOwnStage(FileEntry file) {
        String text = file.text();
        if (UserLevels.lengthOf(text) > ownTextLeft) {
            throw new BadInput(file.label() + ": OWN has room for " + UserLevels.MAX_OWN_KIBIBYTES
                    + " KiB of level text; move some levels into a pack");
        }
        ownTextLeft -= UserLevels.lengthOf(text);
        Level level = LevelText.trimmed(LevelFile.parse(file.label(), text));
        String id = StageIds.own(file.name(), text, level);
        // A file that is in both folders is one level.
        own.putIfAbsent(id, new Stage(id, FileNames.named(level, file.name())));
    }

    private void readPack(OnDisk pack) {
        String name = FileNames.without(pack.name(), FileNames.ZIP);
        String id = StageIds.pack(name);
        FileEntry namesake = packsById.get(id);
        if (namesake != null) {
            passOver(pack, "the pack " + namesake.name() + " has the same name, and is played instead");
            return;
        }
        if (packsById.size() == MAX_PACKS) {
            passOver(pack, "only the first " + MAX_PACKS + " packs are read");
            return;
        }
        int faultsBefore = faults;
        List<Stage> stages = new ArrayList<>();
        FirstLevels files =
                new FirstLevels(UserLevels.MAX_LEVELS_IN_A_PACK, file -> addPackStage(stages, pack, name, file));
        new LevelFinder(files, this::passOver).search(pack);
        files.reportExcess(pack);
        if (packTextLeft < 0) {
            pastLimit(pack, "not read to its end, as the packs have over " + MAX_PACK_KIBIBYTES + " KiB of level text");
        }
        if (!stages.isEmpty()) {
            packsById.put(id, pack);
            worlds.add(new World(
                    id,
                    UserText.printable(Normalizer.normalize(name, Normalizer.Form.NFC))
                            .strip(),
                    stages));
        } else if (faults == faultsBefore && !Files.isDirectory(pack.path())) {
            passOver(pack, "it holds no .level files");
        }
    }

    private void addPackStage(List<Stage> stages, FileEntry pack, String packName, FileEntry file) {
        if (packTextLeft < 0) {
            return;
        }
        String text = file.text();
        packTextLeft -= UserLevels.lengthOf(text);
        if (packTextLeft >= 0) {
            Level level = LevelText.trimmed(LevelFile.parse(file.label(), text));
            String id = StageIds.inPack(packName, pack, file, text, level);
            if (stages.stream().anyMatch(stage -> stage.id().equals(id))) {
                pastLimit(file, "the pack holds this file twice");
            } else {
                stages.add(new Stage(id, FileNames.named(level, file.name())));
            }
        }
    }

    private void passOver(FileEntry entry, String reason) {
        passOver(entry.label(), reason);
    }

    private void passOver(String label, String reason) {
        passOver(UserText.printable(label + ": " + reason));
    }

    private void passOver(String reason) {
        if (++faults <= MAX_REASONS) {
            passedOver.add(UserText.shortened(reason, LONGEST_REASON, "..."));
        }
    }

    private void pastLimit(FileEntry entry, String reason) {
        passOver(entry, reason);
        if (limitsBroken.size() < MAX_REASONS) {
            limitsBroken.add(entry.label() + ": " + reason);
        }
    }

    /** Reads as many level files as a world may have, and counts the rest. */
    private final class FirstLevels implements Consumer<FileEntry> {
        private final int most;
        private final Consumer<FileEntry> reader;
        private int count;

        FirstLevels(int most, Consumer<FileEntry> reader) {
            this.most = most;
            this.reader = reader;
        }

        @Override
        public void accept(FileEntry file) {
            try {
                if (++count <= most) {
                    reader.accept(file);
                }
            } catch (BadInput broken) {
                passOver(String.valueOf(broken.getMessage()));
            }
        }

        void reportExcess(FileEntry folder) {
            if (count > most) {
                pastLimit(
                        folder,
                        "only the first " + most + " of " + count
                                + " level files fit on the game's map; move some into another pack");
            }
        }
    }
}
