package deadwater.commands.levels;

import deadwater.base.BadInput;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.Features;
import deadwater.rules.generate.Generator;
import deadwater.rules.generate.LevelSpec;
import deadwater.rules.generate.PuzzleCode;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "generate",
        description = "Print a new level that can be won. The same arguments always give the same level.",
        customSynopsis = {
            "deadwater generate --seed N [--size 7x7] [--difficulty 1..5]",
            "                          [--move walk|slide] [--sharks N] [--zombies N]",
            "                          [--zombie block|grab] [--hungry] [--gates]",
            "       deadwater generate --code CODE"
        },
        sortOptions = false,
        footer = "%nExit status: 0 printed, 2 bad input, 3 no level was found.")
public final class GenerateCommand implements Callable<Integer> {
    private static final int NONE_FOUND = 3;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Option(names = "--seed", paramLabel = "N", description = "Any 64-bit whole number.")
    private @Nullable String seed;

    @Option(names = "--size", paramLabel = "CxR", description = "Columns x rows, 5x5 to 31x31 (default: 7x7).")
    private String size = "7x7";

    @Option(names = "--difficulty", paramLabel = "1..5", description = "How hard (default: 3).")
    private int difficulty = 3;

    @Option(names = "--move", paramLabel = "walk|slide", description = "How the player moves (default: walk).")
    private String move = "walk";

    @Option(names = "--sharks", paramLabel = "N", description = "How many sharks, 0 to 4 (default: 1).")
    private int sharks = 1;

    @Option(names = "--zombies", paramLabel = "N", description = "How many zombies, 0 to 4 (default: 1).")
    private int zombies = 1;

    @Option(names = "--zombie", paramLabel = "block|grab", description = "What a zombie does (default: block).")
    private String zombie = "block";

    @Option(names = "--hungry", description = "Sharks eat zombies.")
    private boolean hungry;

    @Option(names = "--gates", description = "Add a plate and a gate.")
    private boolean gates;

    @Option(names = "--code", paramLabel = "CODE", description = "The code of a daily or endless puzzle.")
    private @Nullable String code;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        Optional<Level> level =
                generate(command.getParseResult().matchedOptions().size());
        if (level.isEmpty()) {
            command.getErr().println("no level was found; try another seed or size, or a lower difficulty");
            return NONE_FOUND;
        }
        command.getOut().print(LevelFile.format(level.get()));
        command.getOut().flush();
        return 0;
    }

    private Optional<Level> generate(int optionsGiven) {
        if (code != null) {
            if (optionsGiven > 1) {
                throw new BadInput("--code decides the whole level, so it takes no other option");
            }
            return Optional.of(PuzzleCode.parse(code).level());
        }
        if (seed == null) {
            throw new BadInput("generate needs --seed N or --code CODE");
        }
        Matcher sides = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})").matcher(size);
        if (!sides.matches()) {
            throw new BadInput("--size is '" + size + "'; it takes columns x rows, from 5x5 to 31x31");
        }
        int columns = Integer.parseInt(sides.group(1));
        int rows = Integer.parseInt(sides.group(2));
        Rules rules = new Rules(
                isVariant("--move", move, "walk", "slide"), isVariant("--zombie", zombie, "block", "grab"), hungry);
        Features features = new Features(rules, sharks, zombies, gates);
        return Generator.generate(new LevelSpec(parseSeed(seed), columns, rows, difficulty, features));
    }

    /** A seed may be written as a signed or an unsigned number. The two forms of the same bits are one seed. */
    private static long parseSeed(String text) {
        try {
            return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
        } catch (NumberFormatException e) {
            throw new BadInput("--seed is '" + text + "'; it takes a whole number that fits in 64 bits");
        }
    }

    private static boolean isVariant(String flag, String value, String usual, String variant) {
        String word = value.toLowerCase(Locale.ROOT);
        if (!word.equals(usual) && !word.equals(variant)) {
            throw new BadInput(flag + " is '" + value + "'; it takes " + usual + " or " + variant);
        }
        return word.equals(variant);
    }
}
