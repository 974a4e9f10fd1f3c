package deadwater.web;

import deadwater.core.BadInput;
import deadwater.editor.OwnLevels;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.format.LevelFile;
import deadwater.store.Store;
import deadwater.store.TextLimit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns the editor's drafts into ordinary level files, whether they were brought from a data folder or made here. */
final class DraftFiles {
    private static final String FOLDER = ".drafts";
    private static final String SUFFIX = ".draft";
    // Version 1.0.0 kept all its drafts in one file, each under a heading of the second kind.
    private static final String HEADING = "(?m)^\uFEFF?(deadwater-draft 1|draft (un)?saved)( \\S+ \\S+)? *\r?\n";
    private static final TextLimit ANY_SIZE = new TextLimit(Integer.MAX_VALUE, "2 GiB");

    private DraftFiles() {}

    static boolean isOne(String fileName) {
        return FileNames.endsWith(fileName, SUFFIX);
    }

    /** The levels in a draft's file, which may have flaws. */
    static List<NamedText> levelsIn(NamedText file) {
        String[] parts = file.text().split(HEADING, -1);
        if (parts.length < 2 || !parts[0].isEmpty()) {
            throw new BadInput(file.name() + ": it does not begin like a draft");
        }
        return Arrays.stream(parts, 1, parts.length)
                .map(level -> new NamedText(fileNameFor(file.name(), level), level))
                .toList();
    }

    /** The drafts in the store. A damaged one is given as it is. */
    static List<NamedText> keptIn(Store store) throws IOException {
        List<NamedText> levels = new ArrayList<>();
        for (String name : store.list(FOLDER)) {
            String text = isOne(name) ? store.read(FOLDER + "/" + name, ANY_SIZE) : null;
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
        return OwnLevels.fileNameFor("Draft " + FileNames.without(draftFile, SUFFIX) + " " + title);
    }
}
