package deadwater.commands;

import static deadwater.rules.format.LevelFile.formatCell;

import deadwater.base.BadInput;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.State;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Play moves in a level and print where everything ends up.")
final class ReplayCommand implements Runnable {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "FILE", description = "A level file, or a number like 4-3.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "MOVES", description = "The letters U, R, D, L and W (wait), as in UDWLULL.")
    private String letters = "";

    @Option(names = "--gif", paramLabel = "OUT", description = "Also write the LED animation to this file.")
    private @Nullable Path gif;

    @Option(
            names = "--distances",
            description = "Also print each cell's steps from the player, as a zombie counts them.")
    private boolean withDistances;

    @Mixin
    private PictureOptions pictureOptions = new PictureOptions();

    @Override
    public void run() {
        Level level = UserFiles.level(file);
        List<Move> moves = Move.parse(letters);
        State state = Referee.replay(level, moves);
        if (gif != null) {
            if (state.turns() > LedReplay.MAX_TURNS) {
                throw new BadInput("a GIF holds at most " + LedReplay.MAX_TURNS + " turns");
            }
            LedReplay replay = new LedReplay(level, moves, pictureOptions.panelFor(level.grid()));
            PictureFile.write(gif, ".gif", file, spec.commandLine().getErr(), replay::writeGif);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println("outcome: " + state.outcome().name().toLowerCase(Locale.ROOT));
        out.println("turns: " + state.turns());
        out.println("distance: " + state.distance());
        out.println("player: " + formatCell(level.grid(), state.player()));
        out.println("zombies:" + cells(level.grid(), state.zombieCount(), state::zombie));
        out.println("sharks:" + cells(level.grid(), state.sharkCount(), state::shark));
        if (withDistances) {
            printDistances(out, level.grid(), Distances.of(state));
        }
    }

    private static void printDistances(PrintWriter out, Grid grid, Distances distances) {
        out.println("distances:");
        for (int row = 0; row < grid.rows(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < grid.columns(); column++) {
                int cell = grid.cell(column, row);
                int steps = distances.at(cell);
                cells.add(steps != Distances.NO_PATH ? Integer.toString(steps) : distances.isBarred(cell) ? "#" : ".");
            }
            out.println(String.join(" ", cells));
        }
    }

    private static String cells(Grid grid, int count, IntUnaryOperator cellOf) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            if (cellOf.applyAsInt(i) != Grid.NOWHERE) {
                text.append(' ').append(formatCell(grid, cellOf.applyAsInt(i)));
            }
        }
        return text.toString();
    }
}
