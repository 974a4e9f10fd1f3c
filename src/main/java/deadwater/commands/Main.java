package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.device.HardwareFault;
import deadwater.commands.levels.CheckCommand;
import deadwater.commands.levels.GenerateCommand;
import deadwater.commands.levels.SolveCommand;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.FileNames;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The entry point: picks the command, and turns a failure into one message and an exit status. */
public final class Main implements IExecutionExceptionHandler, IParameterExceptionHandler {
    static final int BAD_INPUT = 2;
    static final int HARDWARE_FAULT = 4;
    // Not picocli's 1, which solve uses for "no".
    private static final int BUG = 70;

    private static final List<String> COMMANDS = List.of(
            "play", "edit", "replay", "solve", "check", "render", "generate", "stats", "doctor", "calibrate", "blank");
    private static final List<String> ABOUT = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        // No option is a date or a database type, and picocli would load a converter for each.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || (words.get(0).startsWith("-") && !ABOUT.contains(words.get(0)))) {
            words.add(0, "play");
        } else if (FileNames.endsWith(words.get(0), FileNames.LEVEL)) {
            words.addAll(0, List.of("play", "--level"));
        }
        if (words.get(0).equals("play")) {
            new Preloader(words.contains("--level") || words.contains("--code")).start();
        }
        // Reading a command's annotations is much of the start-up, so only the one in use is read.
        List<String> needed = COMMANDS.contains(words.get(0)) ? words.subList(0, 1) : COMMANDS;
        System.exit(run(needed, words));
    }

    private static int run(List<String> commands, List<String> words) {
        try {
            words.forEach(UserFiles::requireSpellable);
            PlayCommand play = words.get(0).equals("play") ? PlainFlags.parse(words.subList(1, words.size())) : null;
            int status = play == null ? commandLine(commands).execute(words.toArray(new String[0])) : execute(play);
            StandardOutput.requireWritten();
            return status;
        } catch (BadInput refusal) {
            System.err.println(refusal.getMessage());
            return BAD_INPUT;
        }
    }

    private static int execute(Runnable command) {
        try {
            command.run();
            return 0;
        } catch (RuntimeException failure) {
            return report(failure, new PrintWriter(System.err, true, Charset.defaultCharset()));
        }
    }

    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<String> commands) {
        CommandSpec root = withHelp(CommandSpec.create().name("deadwater"));
        root.usageMessage().description("A puzzle handheld: reach the exit past the shark and the zombie.");
        for (String name : commands) {
            root.addSubcommand(name, withHelp(CommandSpec.forAnnotatedObject(command(name))));
        }
        Main handler = new Main();
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(handler)
                .setParameterExceptionHandler(handler);
    }

    private static Object command(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "edit" -> new EditCommand();
            case "replay" -> new ReplayCommand();
            case "solve" -> new SolveCommand();
            case "check" -> new CheckCommand();
            case "render" -> new RenderCommand();
            case "generate" -> new GenerateCommand();
            case "stats" -> new StatsCommand();
            case "doctor" -> new DoctorCommand();
            case "calibrate" -> new CalibrateCommand();
            case "blank" -> new BlankCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static CommandSpec withHelp(CommandSpec command) {
        return command.version("deadwater " + Main.class.getPackage().getImplementationVersion())
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
    }

    @Override
    public int handleParseException(ParameterException failure, String[] args) {
        CommandLine command = failure.getCommandLine();
        String advice = " (see '" + command.getCommandSpec().qualifiedName() + " --help')";
        command.getErr().println(UserText.printable(failure.getMessage() + advice));
        return BAD_INPUT;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
        return report(failure, command.getErr());
    }

    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof BadInput || failure instanceof HardwareFault) {
            err.println(failure.getMessage());
            return failure instanceof BadInput ? BAD_INPUT : HARDWARE_FAULT;
        }
        failure.printStackTrace(err);
        return BUG;
    }
}
