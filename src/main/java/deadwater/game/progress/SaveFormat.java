package deadwater.game.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A save as text: a version line, a line or a few for each fact, and a checksum. docs/architecture.md lists them. */
final class SaveFormat {
    static final String UNAIDED = "unaided";
    static final String HINTED = "hinted";
    private static final int VERSION = 4;
    private static final String HEADER = "deadwater-save ";
    private static final String CHECKSUM = "crc32 ";
    private static final int PIECE_LETTERS = 256;

    private final Consumer<String> text;
    private final StringBuilder piece = new StringBuilder(2 * PIECE_LETTERS);
    private final CRC32 checksum = new CRC32();

    private SaveFormat(Consumer<String> text) {
        this.text = text;
    }

    static String encode(Saved saved) {
        StringBuilder text = new StringBuilder();
        encode(saved, text::append);
        return text.toString();
    }

    /** Writes the text a few lines at a time, and returns the checksum line, which identifies it. */
    static String encode(Saved saved, Consumer<String> text) {
        SaveFormat out = new SaveFormat(text);
        out.line(HEADER + VERSION);
        out.preferences(saved.preferences());
        out.line("endless", saved.endless().seed(), saved.endless().round());
        if (saved.bestRound() > saved.endless().round()) {
            out.line("best-round", saved.bestRound());
        }
        saved.dayScores()
                .stars()
                .forEach(stars -> out.line("visitor", saved.dayScores().day(), stars));
        saved.counts().parts().forEach(out::visits);
        saved.wins().forEach((id, win) -> out.line("won", id, win.stars(), win.turns(), win.unaided() ? UNAIDED : ""));
        saved.skipped().forEach(id -> out.line("skipped", id));
        if (!saved.lessons().isEmpty()) {
            out.line("lessons", saved.lessons().toArray());
        }
        saved.games().values().forEach(out::game);
        if (!saved.present().isEmpty()) {
            out.line("present", saved.present());
        }
        if (!saved.lastStage().isEmpty()) {
            out.line("last", saved.lastStage());
        }
        out.flush();
        String last = lastLine(out.checksum);
        text.accept(last + '\n');
        return last;
    }

    private void preferences(Preferences chosen) {
        if (chosen.brightness() != Preferences.CONFIGURED) {
            line("brightness", chosen.brightness());
        }
        line("sound", chosen.sound());
        line("calm", chosen.calm());
        line("plan", chosen.planMode());
        if (!chosen.language().isEmpty()) {
            line("language", chosen.language());
        }
        if (chosen.walls() != Preferences.ChosenWalls.NOT_YET) {
            line("dim-walls", chosen.walls() == Preferences.ChosenWalls.DIM);
        }
    }

    private void visits(Visits visits) {
        line("visits " + visits.seconds(), visits.byLength().toArray());
        line("series", visits.series().toArray());
        visits.levels().forEach((id, tally) -> line("tally", id, tally.starts(), tally.wins(), tally.departures()));
        visits.periods()
                .forEach(period -> line(
                        "period", period.name(), period.clockDay(), period.visits(), period.seconds(), period.wins()));
    }

    private void game(SavedGame game) {
        line("game", game.id(), game.hinted() ? HINTED : "");
        for (String row : game.levelText().file().split("\n", 0)) {
            line("level", row);
        }
        game.restarted().forEach(letters -> line("restarted", letters));
        if (!game.route().isEmpty()) {
            line("route", game.route());
        }
        line("moves", game.letters());
    }

    private void line(String key, Object... values) {
        piece.append(key);
        for (Object value : values) {
            piece.append(' ');
            if (value instanceof Integer number) {
                piece.append(number.intValue());
            } else {
                piece.append(value);
            }
        }
        // An editor would strip a trailing blank, and spoil the checksum.
        while (Character.isWhitespace(piece.charAt(piece.length() - 1))) {
            piece.setLength(piece.length() - 1);
        }
        if (piece.append('\n').length() >= PIECE_LETTERS) {
            flush();
        }
    }

    private void flush() {
        String lines = piece.toString();
        checksum.update(lines.getBytes(UTF_8));
        text.accept(lines);
        piece.setLength(0);
    }

    /** Throws {@link BadInput} unless the text is a whole save of this version or an earlier one. */
    static Saved decode(String text) {
        Decoder decoder = new Decoder(true);
        List.of(text.split("\n", 0)).forEach(decoder);
        return decoder.saved();
    }

    /** 0 if the line gives none. */
    private static int version(String line) {
        return line.matches(HEADER + "[1-9][0-9]{0,8}") ? Integer.parseInt(line.substring(HEADER.length())) : 0;
    }

    private static String lastLine(CRC32 checksum) {
        return CHECKSUM + Long.toHexString(checksum.getValue());
    }

    /** Takes a save's lines. It trims them and drops blank ones, so a save that has been through an editor is the same. */
    static final class Decoder implements Consumer<String> {
        private final SaveReader reader = new SaveReader();
        private final boolean parsesLines;
        private final CRC32 checksum = new CRC32();
        private int version;
        private int lines;
        // A line is read only once the next has come, as the last is the checksum.
        private String latest = "";
        private @Nullable BadInput badLine;

        /** @param parsesLines false if only {@link #isWhole} will be asked, which is much quicker */
        Decoder(boolean parsesLines) {
            this.parsesLines = parsesLines;
        }

        @Override
        public void accept(String typed) {
            String line = (lines == 0 && typed.startsWith("\uFEFF") ? typed.substring(1) : typed).strip();
            if (line.isEmpty()) {
                return;
            }
            if (++lines == 1) {
                version = version(line);
            } else {
                checksum.update((latest + '\n').getBytes(UTF_8));
            }
            try {
                if (parsesLines && lines > 2 && badLine == null && isKnown()) {
                    reader.read(latest);
                }
            } catch (BadInput fault) {
                badLine = fault;
            }
            latest = line;
        }

        /** Whether a later release wrote this. Nothing but the first line can be assumed of its format. */
        boolean isNewer() {
            return version > VERSION;
        }

        String lastLine() {
            return latest;
        }

        private boolean isKnown() {
            return version > 0 && !isNewer();
        }

        boolean isWhole() {
            return isKnown() && latest.equals(SaveFormat.lastLine(checksum));
        }

        Saved saved() {
            if (!isKnown()) {
                throw new BadInput((isNewer() ? Text.STORE_SAVE_NEWER : Text.STORE_SAVE_NO_HEADING).get());
            }
            if (!isWhole()) {
                throw new BadInput(Text.STORE_SAVE_CHECKSUM.get());
            }
            if (badLine != null) {
                throw badLine;
            }
            return reader.saved();
        }
    }
}
