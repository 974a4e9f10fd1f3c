package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.rules.generate.PuzzleCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The time from starting a JVM to its first line of output, and its peak resident memory by then. Linux only. */
final class StartUp {
    private static final int ROUNDS = 31;
    /** Made beforehand, by the package's own script. */
    private static final String ARCHIVE = "target/bench/classes.jsa";

    private record Run(double millis, double megabytes) {}

    /** The yardstick. */
    static final class OneLine {
        private OneLine() {}

        public static void main(String[] args) throws IOException {
            System.out.println("one line");
            // Stays alive to have its memory read, as the game does.
            System.in.readAllBytes();
        }
    }

    private StartUp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String data = Files.createTempDirectory(Path.of("target"), "startup").toString();
        String game = "-jar target/deadwater.jar --display mock --data-dir " + data;
        String level = game + " --level src/main/resources/campaign/shark-9.level";
        String code = game + " --code " + PuzzleCode.daily(0);
        String archive = "-XX:SharedArchiveFile=" + ARCHIVE + " ";
        String[] names = {
            "one line",
            "java -jar",
            "with a class archive",
            "--level",
            "--level, with archive",
            "--code",
            "--code, with archive"
        };
        String[] commands = {
            "-cp target/bench/test-classes " + OneLine.class.getName(),
            game,
            archive + game,
            level,
            archive + level,
            code,
            archive + code
        };
        Run[][] runs = new Run[commands.length][ROUNDS];
        // In turns, so that a noisy spell slows all alike.
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < commands.length; i++) {
                runs[i][round] = run(commands[i]);
            }
        }
        for (int i = 0; i < commands.length; i++) {
            double most =
                    Arrays.stream(runs[i]).mapToDouble(Run::megabytes).max().orElseThrow();
            System.out.printf(
                    "%-22s median %4.0f ms, %.1fx; at most %.0f MB resident%n",
                    names[i], median(runs[i]), median(runs[i]) / median(runs[0]), most);
        }
    }

    private static double median(Run[] runs) {
        return Arrays.stream(runs).mapToDouble(Run::millis).sorted().toArray()[runs.length / 2];
    }

    private static Run run(String arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx32m"));
        command.addAll(List.of(arguments.split(" ", -1)));
        long start = System.nanoTime();
        Process java = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        java.getOutputStream().write("show\n".getBytes(UTF_8));
        java.getOutputStream().flush();
        if (java.inputReader(UTF_8).readLine() == null) {
            throw new IOException("no output from " + command);
        }
        double millis = (System.nanoTime() - start) / 1e6;
        String status = Files.readString(Path.of("/proc", Long.toString(java.pid()), "status"));
        java.getOutputStream().close();
        java.waitFor();
        return new Run(millis, Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024.0);
    }
}
