package deadwater.commands;

import deadwater.base.UserText;
import deadwater.commands.levels.CheckCommand;
import deadwater.commands.levels.GenerateCommand;
import deadwater.commands.levels.SolveCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Sets picocli up for the commands. It is apart from {@link Main} so that a plain start does not load its parser. */
final class CommandParser implements IExecutionExceptionHandler, IParameterExceptionHandler {
    private static final List<String> NAMES = List.of(
            "play",
            "edit",
            "replay",
            "solve",
            "check",
            "render",
            "generate",
            "stats",
            "sign",
            "export",
            "import",
            "doctor",
            "calibrate",
            "blank");

    private CommandParser() {}

    /** Runs the command that the first word names, and returns its exit status. */
    static int execute(List<String> words) {
        // No option is a date or a database type, and picocli would load a converter for each.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        // Reading a command's annotations is much of the start-up, so only the one in use is read.
        List<String> needed = NAMES.contains(words.get(0)) ? words.subList(0, 1) : NAMES;
        return commandLine(needed).execute(words.toArray(new String[0]));
    }

    static CommandLine commandLine() {
        return commandLine(NAMES);
    }

    private static CommandLine commandLine(List<String> commands) {
        CommandSpec root = withHelp(CommandSpec.create().name("deadwater"));
        root.usageMessage().description("A puzzle handheld: reach the exit past the shark and the zombie.");
        for (String name : commands) {
            root.addSubcommand(name, withHelp(CommandSpec.forAnnotatedObject(command(name))));
        }
        CommandParser handler = new CommandParser();
        return new CommandLine(root)
                .setOut(StandardOutput.out())
                .setErr(StandardOutput.err())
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
            case "sign" -> new SignCommand();
            case "export" -> new ExportCommand();
            case "import" -> new ImportCommand();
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
        return Main.BAD_INPUT;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
        return Main.report(failure, command.getErr());
    }
}
