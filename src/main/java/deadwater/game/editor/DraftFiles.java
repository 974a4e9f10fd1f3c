package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns drafts into ordinary level files, for a host whose user cannot reach the store. */
public final class DraftFiles {
    private static final String HEADING =
            "(?m)^\uFEFF?(" + DraftFolder.HEADING + "|" + MigrateOldDrafts.HEADING + ")( \\S+ \\S+)? *\r?\n";
    private static final TextLimit ANY_SIZE = new TextLimit(Integer.MAX_VALUE, "2 GiB");

    private DraftFiles() {}

    public static boolean isOne(String fileName) {
        return FileNames.endsWith(fileName, DraftFolder.SUFFIX);
    }

    /** The levels in a draft's file, which may have flaws. A file of version 1.0.0 has several. */
    public static List<NamedText> levelsIn(NamedText file) {
        String[] parts = file.text().split(HEADING, -1);
        if (parts.length < 2 || !parts[0].isEmpty()) {
            throw new BadInput(Text.EDITOR_NOT_A_DRAFT.with(file.name()));
        }
        return Arrays.stream(parts, 1, parts.length)
                .map(level -> new NamedText(fileNameFor(file.name(), level), level))
                .toList();
    }

    /** The drafts in the store. A damaged one is given as it is. */
    public static List<NamedText> keptIn(Store store) throws IOException {
        List<NamedText> levels = new ArrayList<>();
        for (String name : store.list(DraftFolder.FOLDER)) {
            String text = isOne(name) ? store.read(DraftFolder.FOLDER + "/" + name, ANY_SIZE) : null;
            if (text != null) {
                NamedText draft = new NamedText(name, text);
                try {
                    levels.addAll(levelsIn(draft));
                } catch (BadInput damaged) {
                    levels.add(draft);
                }
            }
        }
        return levels;
    }

    /** The number keeps a draft's name apart from its saved level's. */
    private static String fileNameFor(String draftFile, String level) {
        String title = LevelFile.parseUnchecked(draftFile, level).name();
        return OwnLevels.fileNameFor("Draft " + FileNames.without(draftFile, DraftFolder.SUFFIX) + " " + title);
    }
}
