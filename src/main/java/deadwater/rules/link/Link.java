package deadwater.rules.link;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.Line;
import deadwater.rules.generate.PuzzleCode;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A puzzle, as it stands after the page's address. Whatever cannot be read is {@link BadInput}. */
public sealed interface Link {
    /** What follows the page's address, from the {@code #} on. */
    String fragment();

    /** A link to a generated puzzle. */
    record ToCode(PuzzleCode code) implements Link {
        @Override
        public String fragment() {
            return "#code=" + code;
        }

        static ToCode read(String digits) {
            try {
                return new ToCode(PuzzleCode.parse(digits));
            } catch (BadInput wrong) {
                throw new BadInput(Text.LINK_BAD_CODE.with(String.valueOf(wrong.getMessage())));
            }
        }
    }

    /** A link to a level of the campaign. Both numbers count from 1. */
    record ToStage(int world, int number) implements Link {
        /** The link to the stage with this id, if that is the campaign's. */
        public static Optional<ToStage> of(String id) {
            return all().filter(link -> link.id().equals(id)).findFirst();
        }

        /** The id of its {@link deadwater.rules.campaign.Stage}. */
        public String id() {
            return Campaign.worlds().get(world - 1).stages().get(number - 1).id();
        }

        @Override
        public String fragment() {
            return "#stage=" + world + "-" + number;
        }

        static ToStage read(String name) {
            return all().filter(link -> name.equals(link.world + "-" + link.number))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(Text.LINK_NO_STAGE.with(Line.quote(name))));
        }

        private static Stream<ToStage> all() {
            List<World> worlds = Campaign.worlds();
            return IntStream.range(0, worlds.size())
                    .boxed()
                    .flatMap(world -> IntStream.range(
                                    0, worlds.get(world).stages().size())
                            .mapToObj(stage -> new ToStage(world + 1, stage + 1)));
        }
    }

    /** A link to a daily puzzle, by its day since 1970. */
    record ToDay(long day) implements Link {
        @Override
        public String fragment() {
            return "#day=" + LocalDate.ofEpochDay(day);
        }

        static ToDay read(String date) {
            if (date.matches("[1-9][0-9]{3}-(0?[1-9]|1[0-2])-[0-9]{1,2}")) {
                int[] parts = Stream.of(date.split("-", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                LocalDate first = LocalDate.of(parts[0], parts[1], 1);
                if (parts[2] >= 1 && parts[2] <= first.lengthOfMonth()) {
                    return new ToDay(first.toEpochDay() + parts[2] - 1);
                }
            }
            throw new BadInput(Text.LINK_NO_DAY.with(Line.quote(date)));
        }
    }

    /**
     * A link to a level, which may still have a flaw.
     *
     * @param source what a message calls the text
     */
    record ToLevel(String source, String text) implements Link {
        public ToLevel(String text) {
            this(Text.LINK_SOURCE.get(), text);
        }

        public Level level() {
            return LevelFile.parse(source, text);
        }

        @Override
        public String fragment() {
            return "#level=" + LevelPayload.write(text);
        }
    }

    /** The link in an address or a message, if there is one. */
    static Optional<Link> in(String text) {
        return LinkFinder.find(text);
    }

    /** What somebody has pasted: a level's text, a link or a bare code. */
    static Link pasted(String text) {
        if (text.isBlank()) {
            throw new BadInput(Text.LINK_NOTHING_TO_PASTE.get());
        }
        ToLevel asLevel = new ToLevel(Text.LINK_SOURCE_PASTED.get(), text);
        try {
            // A level comes first, since its comments may well mention a link.
            LevelFile.parseUnchecked(asLevel.source(), text);
            return asLevel;
        } catch (BadInput noLevel) {
            String bare = text.strip();
            boolean isCode = bare.length() < 2 * PuzzleCode.LONG_DIGITS && bare.matches("[0-9][0-9 -]*");
            if (isCode) {
                return new ToCode(PuzzleCode.parse(bare));
            }
            boolean isAddress = bare.contains("://") && !bare.contains("\n");
            return in(text).orElseThrow(() -> isAddress ? new BadInput(Text.LINK_NO_PUZZLE.get()) : noLevel);
        }
    }
}
