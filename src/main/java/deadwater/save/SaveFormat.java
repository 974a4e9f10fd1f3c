package deadwater.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import java.util.zip.CRC32;

/** A save as text: a version line, a line or a few for each fact, and a checksum. docs/architecture.md lists them. */
final class SaveFormat {
    static final String UNAIDED = "unaided";
    static final String HINTED = "hinted";
    private static final int VERSION = 3;
    private static final String HEADER = "deadwater-save ";
    private static final String CHECKSUM = "crc32 ";

    private final StringBuilder text = new StringBuilder();
    private final CRC32 checksum = new CRC32();

    private SaveFormat() {}

    static String encode(Saved saved) {
        SaveFormat out = new SaveFormat();
        out.line(HEADER + VERSION);
        out.preferences(saved.preferences());
        out.line("endless", saved.endless().seed(), saved.endless().round());
        saved.dayScores()
                .stars()
                .forEach(stars -> out.line("visitor", saved.dayScores().day(), stars));
        out.visits(saved.visits());
        saved.wins().forEach((id, win) -> out.line("won", id, win.stars(), win.turns(), win.unaided() ? UNAIDED : ""));
        saved.skipped().forEach(id -> out.line("skipped", id));
        saved.games().values().forEach(out::game);
        if (!saved.present().isEmpty()) {
            out.line("present", saved.present());
        }
        if (!saved.lastStage().isEmpty()) {
            out.line("last", saved.lastStage());
        }
        out.line(lastLine(out.checksum));
        return out.text.toString();
    }

    private void preferences(Preferences chosen) {
        if (chosen.brightness() != Preferences.CONFIGURED) {
            line("brightness", chosen.brightness());
        }
        line("sound", chosen.sound());
        line("calm", chosen.calm());
        line("plan", chosen.planMode());
        if (chosen.walls() != Preferences.ChosenWalls.NOT_YET) {
            line("dim-walls", chosen.walls() == Preferences.ChosenWalls.DIM);
        }
    }

    private void visits(Visits visits) {
        if (visits.count() > 0) {
            line("visits " + visits.seconds(), visits.byLength().toArray());
            visits.levels().forEach((id, tally) -> line("tally", id, tally.starts(), tally.wins(), tally.departures()));
        }
    }

    private void game(SavedGame game) {
        line("game", game.id(), game.hinted() ? HINTED : "");
        for (String row : game.levelText().split("\n", 0)) {
            line("level", row);
        }
        line("moves", game.letters());
    }

    private void line(String key, Object... values) {
        StringBuilder words = new StringBuilder(key);
        for (Object value : values) {
            words.append(' ').append(value);
        }
        // An editor would strip a trailing blank, and spoil the checksum.
        String line = words.toString().stripTrailing() + '\n';
        checksum.update(line.getBytes(UTF_8));
        text.append(line);
    }

    /** Whether a later release wrote this. Nothing but the first line can be assumed of its format. */
    static boolean isNewer(String text) {
        return version(new Lines(text).next()) > VERSION;
    }

    /** Throws {@link BadInput} unless the text is a whole save of this version or an earlier one. */
    static Saved decode(String text) {
        Lines lines = new Lines(text);
        int version = version(lines.next());
        if (version == 0 || version > VERSION) {
            throw new BadInput("it does not begin like a save");
        }
        requireChecksum(new Lines(text));
        SaveReader reader = new SaveReader();
        for (String line = lines.next(); lines.hasNext(); line = lines.next()) {
            reader.read(line);
        }
        return reader.saved();
    }

    private static void requireChecksum(Lines lines) {
        CRC32 checksum = new CRC32();
        String line = lines.next();
        for (; lines.hasNext(); line = lines.next()) {
            checksum.update((line + '\n').getBytes(UTF_8));
        }
        if (!line.equals(lastLine(checksum))) {
            throw new BadInput("its checksum is wrong");
        }
    }

    /** 0 if the line gives none. */
    private static int version(String line) {
        return line.matches(HEADER + "[1-9][0-9]{0,8}") ? Integer.parseInt(line.substring(HEADER.length())) : 0;
    }

    private static String lastLine(CRC32 checksum) {
        return CHECKSUM + Long.toHexString(checksum.getValue());
    }

    /**
     * The lines that are not blank, trimmed, so that a save which has been through an editor is still the same save.
     * They come one at a time, since a list of them would take many times the memory of the text.
     */
    private static final class Lines {
        private final String text;
        private int start;

        Lines(String text) {
            this.text = text;
            start = text.startsWith("\uFEFF") ? 1 : 0;
        }

        boolean hasNext() {
            while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
                start++;
            }
            return start < text.length();
        }

        /** Empty after the last. */
        String next() {
            int end = hasNext() ? text.indexOf('\n', start) : -1;
            String line = text.substring(start, end < 0 ? text.length() : end);
            start += line.length();
            return line.strip();
        }
    }
}
