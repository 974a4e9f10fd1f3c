package deadwater.game.transfer;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.LevelText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One reading of the data folder, within limits that keep a handheld quick and inside its memory. */
public final class UserLevelsReader {
    static final int MAX_PACKS = 32;

    /** For all packs together. */
    static final int MAX_PACK_KIBIBYTES = 512;

    /** Of the files that are passed over, only so many are named, and at no greater length. */
    static final int MAX_REASONS = 200;

    static final int LONGEST_REASON = 1_000;

    /** A pack as it was read. */
    record Pack(FileEntry source, World world) {}

    private final List<World> worlds = new ArrayList<>();
    private final Map<String, Stage> own = new LinkedHashMap<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Map<String, Pack> packsById = new HashMap<>();
    private final List<String> limitsBroken = new ArrayList<>();
    private int faults;
    private int ownTextLeft = UserLevels.MAX_OWN_KIBIBYTES << 10;
    private int packTextLeft = MAX_PACK_KIBIBYTES << 10;

    private UserLevelsReader() {}

    /** Reads the folders as they are now, as one, which is too slow for a tick. Trouble is listed, and never thrown. */
    public static UserLevels read(FileEntry... folders) {
        UserLevelsReader reader = of(folders);
        if (!reader.own.isEmpty()) {
            reader.worlds.add(0, new World("own", "OWN", List.copyOf(reader.own.values())));
        }
        if (reader.faults > MAX_REASONS) {
            reader.passedOver.add(UserText.printable(Text.FILES_REASON.with(
                    folders[folders.length - 1].label(),
                    Text.FILES_MORE_PASSED_OVER.with(reader.faults - MAX_REASONS))));
        }
        return new UserLevels(reader.worlds, reader.passedOver);
    }

    /** Reads only a folder's packs. */
    static UserLevelsReader ofPacks(FileEntry folder) {
        UserLevelsReader reader = new UserLevelsReader();
        Backup.entriesOf(folder).stream().filter(UserLevelsReader::isPack).forEach(reader::withPack);
        return reader;
    }

    /** Reads one more pack, and returns this reader. */
    UserLevelsReader withPack(FileEntry pack) {
        readPack(pack, (path, text) -> {});
        return this;
    }

    private static boolean isPack(FileEntry entry) {
        return FileKind.holdsFiles(entry) && !Backup.isPlainly(entry);
    }

    private static UserLevelsReader of(FileEntry... folders) {
        UserLevelsReader reader = new UserLevelsReader();
        for (FileEntry folder : folders) {
            if (folder.isFolder()) {
                reader.readOwn(folder).forEach(reader::withPack);
            }
        }
        return reader;
    }

    /** Reads one pack, and gives the path and the text of each of its levels. Null if it has none. */
    static @Nullable Pack readAlone(FileEntry source, BiConsumer<String, String> texts, Consumer<String> passedOver) {
        UserLevelsReader reader = new UserLevelsReader();
        reader.readPack(source, texts);
        if (reader.worlds.isEmpty() && reader.faults == 0) {
            reader.passOver(source, Text.FILES_NO_LEVELS.get());
        }
        reader.passedOver.forEach(passedOver);
        return reader.packNamed(FileNames.without(source.name(), FileNames.ZIP));
    }

    @Nullable
    Pack packNamed(String name) {
        return packsById.get(StageIds.pack(name));
    }

    boolean hasRoomFor(boolean isNewPack, int textLength) {
        return (!isNewPack || packsById.size() < MAX_PACKS) && textLength <= packTextLeft;
    }

    /** Gives {@code PACK: reason} for each limit on a pack that would keep the game from reading all of this one. */
    public static List<String> limitsBrokenBy(FileEntry pack) {
        UserLevelsReader reader = new UserLevelsReader();
        reader.readPack(pack, (path, text) -> {});
        return reader.limitsBroken;
    }

    /** Returns the packs that lie among the loose files. */
    private List<FileEntry> readOwn(FileEntry folder) {
        FirstLevels loose = new FirstLevels(UserLevels.MAX_OWN_LEVELS - own.size(), this::addOwnStage);
        LevelFinder finder = new LevelFinder(loose, this::passOver);
        List<FileEntry> packs = new ArrayList<>();
        for (FileEntry entry : finder.list(folder)) {
            if (isPack(entry)) {
                packs.add(entry);
            } else if (!FileKind.holdsFiles(entry)) {
                finder.search(entry);
            }
        }
        loose.reportExcess(folder);
        return packs;
    }

    private void addOwnStage(FileEntry file) {
        String text = file.text(LevelFile.LIMIT);
        if (UserLevels.lengthOf(text) > ownTextLeft) {
            throw new BadInput(
                    Text.FILES_REASON.with(file.label(), Text.FILES_OWN_TEXT_FULL.with(UserLevels.MAX_OWN_KIBIBYTES)));
        }
        ownTextLeft -= UserLevels.lengthOf(text);
        Level level = LevelText.trimmed(LevelFile.parse(file.label(), text));
        String id = StageIds.own(file.name(), text, level);
        // A file that is in both folders is one level.
        own.putIfAbsent(id, new Stage(id, FileNames.named(level, file.name())));
    }

    private void readPack(FileEntry pack, BiConsumer<String, String> texts) {
        String name = FileNames.without(pack.name(), FileNames.ZIP);
        String id = StageIds.pack(name);
        Pack namesake = packsById.get(id);
        if (namesake != null) {
            passOver(pack, Text.FILES_SAME_NAME.with(namesake.source().name()));
            return;
        }
        if (packsById.size() == MAX_PACKS) {
            passOver(pack, Text.FILES_TOO_MANY_PACKS.with(MAX_PACKS));
            return;
        }
        int faultsBefore = faults;
        List<Stage> stages = new ArrayList<>();
        FirstLevels files =
                new FirstLevels(UserLevels.MAX_LEVELS_IN_A_PACK, file -> addPackStage(stages, pack, name, file, texts));
        new LevelFinder(files, this::passOver).searchPack(pack);
        files.reportExcess(pack);
        if (packTextLeft < 0) {
            pastLimit(pack, Text.FILES_PACK_TEXT_FULL.with(MAX_PACK_KIBIBYTES));
        }
        if (!stages.isEmpty()) {
            String title = UserText.printable(Normalizer.normalize(name, Normalizer.Form.NFC));
            World world = new World(id, title.strip(), stages);
            packsById.put(id, new Pack(pack, world));
            worlds.add(world);
        } else if (faults == faultsBefore && !pack.isFolder()) {
            passOver(pack, Text.FILES_NO_LEVELS.get());
        }
    }

    private void addPackStage(
            List<Stage> stages, FileEntry pack, String packName, FileEntry file, BiConsumer<String, String> texts) {
        if (packTextLeft < 0) {
            return;
        }
        String text = file.text(LevelFile.LIMIT);
        packTextLeft -= UserLevels.lengthOf(text);
        if (packTextLeft >= 0) {
            Level level = LevelText.trimmed(LevelFile.parse(file.label(), text));
            String id = StageIds.inPack(packName, pack, file, text, level);
            if (stages.stream().anyMatch(stage -> stage.id().equals(id))) {
                pastLimit(file, Text.FILES_TWICE_IN_PACK.get());
            } else {
                stages.add(new Stage(id, FileNames.named(level, file.name())));
                texts.accept(file.label().substring(pack.label().length() + 1), text);
            }
        }
    }

    private void passOver(FileEntry entry, String reason) {
        passOver(entry.label(), reason);
    }

    private void passOver(String label, String reason) {
        passOver(UserText.printable(Text.FILES_REASON.with(label, reason)));
    }

    private void passOver(String reason) {
        if (++faults <= MAX_REASONS) {
            passedOver.add(UserText.shortened(reason, LONGEST_REASON, "..."));
        }
    }

    private void pastLimit(FileEntry entry, String reason) {
        passOver(entry, reason);
        if (limitsBroken.size() < MAX_REASONS) {
            limitsBroken.add(Text.FILES_REASON.with(entry.label(), reason));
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
                pastLimit(folder, Text.FILES_TOO_MANY_LEVELS.with(most, count));
            }
        }
    }
}
