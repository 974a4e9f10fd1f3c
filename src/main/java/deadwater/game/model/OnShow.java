package deadwater.game.model;

import deadwater.base.text.Text;
import deadwater.game.editor.EditorState;
import deadwater.game.session.Dailies;
import deadwater.game.session.Puzzle;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.link.Link;
import java.util.function.Supplier;

/** The level that the player sees, on its own or behind a menu. Sharing, downloading and the page's address all use it. */
public sealed interface OnShow {
    /** What a message calls it. Safe to print. */
    String title();

    /** Its level file. */
    String text();

    /** Throws {@link deadwater.base.BadInput} if the level has a flaw, or is too large. */
    default Link link() {
        LevelFile.parse(title(), text());
        return new Link.ToLevel(text());
    }

    /** A stage, a day, a round, a code or a level that is being played. */
    record Played(Puzzle puzzle) implements OnShow {
        @Override
        public String title() {
            return puzzle.title();
        }

        @Override
        public String text() {
            return LevelFile.format(puzzle.level());
        }

        @Override
        public Link link() {
            if (puzzle.kind() == Puzzle.PuzzleKind.DAILY) {
                return new Link.ToDay(puzzle.day());
            }
            return puzzle.code() == null
                    ? Link.ToStage.of(puzzle.stageId()).map(Link.class::cast).orElseGet(OnShow.super::link)
                    : new Link.ToCode(puzzle.code());
        }
    }

    /** The editor's draft, also while it is tried out. It stays behind the home menu once the editor is closed. */
    record Edited(EditorState editor, boolean isOpen) implements OnShow {
        @Override
        public String title() {
            return titleOf(editor.level());
        }

        @Override
        public String text() {
            return editor.draft().text();
        }
    }

    /** A level that is only looked at, such as one on the map, on the editor's list or in a lesson. */
    record Viewed(String title, Supplier<String> file) implements OnShow {
        public Viewed(Level level) {
            this(titleOf(level), () -> LevelFile.format(level));
        }

        @Override
        public String text() {
            return file.get();
        }
    }

    /** The calendar's chosen day, whose level has not been made yet. */
    record ChosenDay(long day) implements OnShow {
        @Override
        public String title() {
            return Text.TITLE_DAILY.with(Dailies.fullDate(day), PuzzleCode.daily(day));
        }

        @Override
        public String text() {
            return LevelFile.format(PuzzleCode.daily(day).level());
        }

        @Override
        public Link link() {
            return new Link.ToDay(day);
        }
    }

    private static String titleOf(Level level) {
        return level.name().isEmpty() ? Text.TITLE_UNNAMED.get() : Puzzle.shortened(level.name());
    }
}
