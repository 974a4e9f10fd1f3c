package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Languages.OwnLanguage;
import deadwater.game.transfer.LanguageFiles;
import deadwater.rules.campaign.FileNames;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The owner's language files that lie in {@code languages} under some folders, and those that could not be read. */
public record LanguageFolders(List<OwnLanguage> files, List<String> passedOver) {
    private static final int MOST_FILES = 16;

    public static LanguageFolders under(List<Path> folders) {
        LanguageFolders found = new LanguageFolders(new ArrayList<>(), new ArrayList<>());
        for (Path folder : folders) {
            File[] entries = Objects.requireNonNullElse(
                    folder.resolve(LanguageFiles.FOLDER).toFile().listFiles(), new File[0]);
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
        String name = LanguageFiles.languageOf(entry.getName());
        if (name == null || !name.matches("[\\p{L}0-9_-]+")) {
            passedOver.add(entry + ": its name must be one word and " + LanguageFiles.SUFFIX + ", such as it"
                    + LanguageFiles.SUFFIX);
        } else if (files.size() == MOST_FILES) {
            passedOver.add(entry + ": only " + MOST_FILES + " language files are read");
        } else {
            try {
                files.add(new OwnLanguage(
                        name,
                        UserText.printable(entry.toString()),
                        new DiskEntry(entry.toPath()).text(LanguageFiles.LIMIT)));
            } catch (BadInput unreadable) {
                passedOver.add(String.valueOf(unreadable.getMessage()));
                // The config may name it, and play must go on.
                files.add(new OwnLanguage(name, entry.getName(), ""));
            }
        }
    }
}
