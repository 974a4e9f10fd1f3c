package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Languages.OwnLanguage;
import deadwater.rules.campaign.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The owner's language files that lie in {@code languages} under some folders, and those that could not be read. */
public record LanguageFolders(List<OwnLanguage> files, List<String> passedOver) {
    private static final String SUFFIX = ".properties";
    private static final TextLimit LIMIT = new TextLimit(512 << 10, "512 KiB");
    private static final int MOST_FILES = 16;

    public static LanguageFolders under(List<Path> folders) {
        LanguageFolders found = new LanguageFolders(new ArrayList<>(), new ArrayList<>());
        for (Path folder : folders) {
            File[] entries = Objects.requireNonNullElse(
                    folder.resolve("languages").toFile().listFiles(), new File[0]);
            Arrays.sort(entries);
            for (File entry : entries) {
                if (!FileNames.isClutter(entry.getName())) {
                    found.read(entry);
                }
            }
        }
        return found;
    }

    private void read(File entry) {
        // Notepad adds .txt to a name that it does not know.
        String fileName = FileNames.without(entry.getName(), ".txt");
        String name = FileNames.without(fileName, SUFFIX).toLowerCase(Locale.ROOT);
        if (!FileNames.endsWith(fileName, SUFFIX) || !name.matches("[\\p{L}0-9_-]+")) {
            passedOver.add(entry + ": its name must be one word and " + SUFFIX + ", such as it" + SUFFIX);
        } else if (files.size() == MOST_FILES) {
            passedOver.add(entry + ": only " + MOST_FILES + " language files are read");
        } else {
            try {
                files.add(new OwnLanguage(
                        name, UserText.printable(entry.toString()), new DiskEntry(entry.toPath()).text(LIMIT)));
            } catch (BadInput unreadable) {
                passedOver.add(String.valueOf(unreadable.getMessage()));
                // The config may name it, and play must go on.
                files.add(new OwnLanguage(name, entry.getName(), ""));
            }
        }
    }
}
