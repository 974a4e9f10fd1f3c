package deadwater.cli;

import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.core.Referee;
import deadwater.core.State;
import deadwater.desktop.Stills;
import deadwater.files.UserFiles;
import deadwater.gui.art.Worksheet;
import deadwater.gui.picture.BoardCopy;
import deadwater.puzzle.solve.Solver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draw a level as a PNG picture, or as a worksheet to print.")
final class RenderCommand implements Runnable {

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "FILE", description = "A level file.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT.png", description = "The picture to write.")
    private Path out = Path.of("");

    @Option(
            names = "--style",
            paramLabel = "bubbles|print|leds",
            description = "As in the window (the default), as a black-on-white worksheet, or as on the LEDs.")
    private String style = "bubbles";

    @Option(names = "--moves", paramLabel = "MOVES", description = "Show the position after these, as in UDWL.")
    private String letters = "";

    @Option(
            names = "--distances",
            description = "Write in each cell its steps from the player, as a zombie counts them.")
    private boolean withDistances;

    @Mixin
    private PictureOptions pictureOptions = new PictureOptions();

    @Override
    public void run() {
        // Or a DISPLAY that names a server which is gone would stop a picture that needs none.
        System.setProperty("java.awt.headless", "true");
        Level level = UserFiles.namedLevel(file);
        List<Move> moves = Move.parse(letters);
        byte[] png = switch (style.toLowerCase(Locale.ROOT)) {
            case "bubbles" -> Stills.bubbles(BoardCopy.of(level, moves, par(level), withDistances));
            case "print" -> Stills.print(BoardCopy.of(level, moves, par(level), withDistances), turns(level, moves));
            case "leds" ->
                Stills.leds(new LedFilm(level, moves, pictureOptions.panelFor(level.grid()))
                        .lastPosition(par(level), withDistances));
            default -> throw new BadInput("--style is '" + style + "'; it takes bubbles, print or leds");
        };
        PictureFile.write(out, ".png", file, spec.commandLine().getErr(), stream -> stream.write(png));
    }

    /** As in a replay, refused moves and any after the end are passed over. */
    private static List<Worksheet.Turn> turns(Level level, List<Move> moves) {
        Referee referee = new Referee(level);
        State state = new State(level);
        List<Worksheet.Turn> turns = new ArrayList<>();
        for (Move move : moves) {
            if (referee.play(state, move)) {
                turns.add(new Worksheet.Turn(move, state.player()));
            }
        }
        return turns;
    }

    /** The par that the game would show, or 0 if it would show none. */
    private static int par(Level level) {
        return Solver.forHandheld().fewestTurns(new State(level)).moves().size();
    }
}
