package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.game.GameOptions;
import deadwater.game.transfer.FileKind;
import deadwater.game.transfer.LevelFinder;
import deadwater.gui.art.SearchSheet;
import deadwater.gui.art.Worksheet;
import deadwater.gui.draw.Pen;
import deadwater.gui.picture.BoardCopy;
import deadwater.hosts.desktop.Stills;
import deadwater.hosts.desktop.picture.PngMarker;
import deadwater.hosts.desktop.picture.PngMarker.Purpose;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draw a level as a PNG picture, or as a worksheet to print.")
final class RenderCommand implements Runnable {
    private static final int SMALLEST_PENCILLED_MILLIMETRES = 4;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A level file, a number like 4-3, or a folder or a zip.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "The PNG file to write, or for many levels a folder.")
    private Path out = Path.of("");

    @Option(
            names = "--style",
            paramLabel = "bubbles|print|search|leds",
            description =
                    "As in the window (the default), as a worksheet for winning the level or for a breadth-first search, or as on the LEDs.")
    private String style = "bubbles";

    @Option(names = "--moves", paramLabel = "MOVES", description = "Show the position after these, as in UDWL.")
    private String letters = "";

    @Option(
            names = "--distances",
            description = "Write in each cell its steps from the player, as a zombie counts them.")
    private boolean withDistances;

    @Option(
            names = "--language",
            paramLabel = "NAME",
            description = "en, fr, de, es or your own file's name. Default: the system's.")
    private String language = GameOptions.LANGUAGE.standard();

    @Mixin
    private PictureOptions pictureOptions = new PictureOptions();

    private int drawn;
    private int passedOver;

    @Override
    public void run() {
        Stills.useNoScreen();
        Language chosen = language();
        FileEntry entry = new DiskEntry(file);
        if (FileKind.holdsFiles(entry) && Files.exists(file)) {
            drawAll(entry, painter(chosen));
        } else {
            Level read = UserFiles.namedLevel(file);
            Level level = chosen.during(() -> Campaign.translated(read));
            PictureFile.writePng(
                    out,
                    painter(chosen).apply(level),
                    purpose(),
                    file,
                    spec.commandLine().getErr());
        }
    }

    private Purpose purpose() {
        if (style.equalsIgnoreCase("search")) {
            // Here the moves only set the position that is to be searched.
            return withDistances ? Purpose.ANSWER_SHEET : Purpose.WORKSHEET;
        }
        boolean hasAnswers = withDistances || !Move.parse(letters).isEmpty();
        if (style.equalsIgnoreCase("print")) {
            return hasAnswers ? Purpose.ANSWER_SHEET : Purpose.WORKSHEET;
        }
        return hasAnswers ? Purpose.BOARD_WITH_ANSWERS : Purpose.BOARD;
    }

    /** A broken file is named and passed over, so that one pupil's mistake does not cost the others their pictures. */
    private void drawAll(FileEntry source, Function<Level, byte[]> painter) {
        PictureFolder pictures = new PictureFolder(out, purpose());
        new LevelFinder(
                        found -> draw(found, source, painter, pictures),
                        (label, reason) -> passOver(label + ": " + reason))
                .search(source);
        if (passedOver > 0) {
            throw new BadInput(file + ": " + drawn + (drawn == 1 ? " picture" : " pictures") + " drawn, and "
                    + passedOver + " passed over");
        }
        if (drawn == 0) {
            throw new BadInput(file + ": it holds no .level files");
        }
    }

    private void draw(FileEntry found, FileEntry source, Function<Level, byte[]> painter, PictureFolder pictures) {
        try {
            byte[] png = painter.apply(
                    FileNames.named(LevelFile.parse(found.label(), found.text(LevelFile.LIMIT)), found.name()));
            Path picture = pictures.placeFor(
                    found.label().substring(source.label().length()).replaceFirst("^/", ""));
            Files.write(picture, PngMarker.withPurpose(png, purpose()));
            spec.commandLine().getOut().println(UserText.printable(picture.toString()));
            drawn++;
        } catch (BadInput unusable) {
            String message = String.valueOf(unusable.getMessage());
            passOver(message.startsWith(found.label()) ? message : found.label() + ": " + message);
        } catch (IOException e) {
            throw new BadInput(out + ": cannot write the pictures: " + UserFiles.cause(e));
        }
    }

    private void passOver(String message) {
        passedOver++;
        spec.commandLine().getErr().println(UserText.printable(message));
    }

    private Language language() {
        ConfigValues flags = new ConfigValues();
        flags.put(ConfigValue.ofFlag(GameOptions.LANGUAGE, language));
        GameKeys game = GameKeys.read(flags);
        game.requireWhatIsNamed();
        Languages known = game.languages(game.dataDir(), true);
        return known.get(known.choose(game.play().languages()).get(0));
    }

    private Function<Level, byte[]> painter(Language chosen) {
        Function<Level, byte[]> painter = painter();
        return level -> chosen.during(() -> painter.apply(level));
    }

    /** What turns a level into a PNG file, as the options ask. */
    private Function<Level, byte[]> painter() {
        List<Move> moves = Move.parse(letters);
        return switch (style.toLowerCase(Locale.ROOT)) {
            case "bubbles" -> level -> Stills.bubbles(BoardCopy.of(level, moves, par(level), withDistances));
            case "print" ->
                level -> Stills.sheet(pen -> new Worksheet(
                                pen, BoardCopy.of(level, moves, par(level), withDistances), turns(level, moves))
                        .draw());
            case "search" -> level -> Stills.sheet(pen -> drawSearch(pen, Referee.replay(level, moves)));
            case "leds" ->
                level -> Stills.leds(new LedReplay(level, moves, pictureOptions.panelFor(level.grid()))
                        .lastPosition(par(level), withDistances));
            default -> throw new BadInput("--style is '" + style + "'; it takes bubbles, print, search or leds");
        };
    }

    private void drawSearch(Pen pen, State position) {
        double millimetres = new SearchSheet(pen, position, withDistances).draw();
        if (millimetres < SMALLEST_PENCILLED_MILLIMETRES) {
            String warning = String.format(
                    Locale.ROOT,
                    "warning: on A4, the squares of '%s' are %.1f mm wide; print it larger to write in them",
                    position.level().name(),
                    millimetres);
            spec.commandLine().getErr().println(UserText.printable(warning));
        }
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
