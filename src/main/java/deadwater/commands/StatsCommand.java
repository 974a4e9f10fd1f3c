package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Visits;
import deadwater.game.session.Place;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.jvm.LocalServices;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "stats",
        description = "Print what a kiosk has counted: visits, their length, and how each level fared.")
final class StatsCommand implements Runnable {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Option(names = "--csv", description = "Print the counts of each day as a table for a spreadsheet.")
    private boolean csv;

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    @Override
    public void run() {
        GameKeys game = configOptions.loader().load().inForce().game();
        Path folder = DataFolder.ofKiosk(game.dataDir());
        UserLevels userLevels = game.userLevels(folder);
        Visits visits =
                read(folder).orElseGet(() -> nothingYet(folder, userLevels)).visits();
        PrintWriter out = spec.commandLine().getOut();
        if (csv) {
            printTable(out, visits);
            return;
        }
        out.println("data-dir: " + UserText.printable(folder.toString()));
        out.println("visits: " + visits.count());
        out.println("total-seconds: " + visits.seconds());
        out.println("mean-seconds: " + visits.seconds() / Math.max(1, visits.count()));
        int from = 0;
        for (int i = 0; i < Visits.LENGTH_LIMIT_MINUTES.size(); i++) {
            int to = Visits.LENGTH_LIMIT_MINUTES.get(i);
            out.println("visits-" + from + "-to-" + to + "-minutes: "
                    + visits.byLength().get(i));
            from = to;
        }
        out.println("visits-over-" + from + "-minutes: " + visits.byLength().get(Visits.LENGTH_LIMIT_MINUTES.size()));
        printLevels(out, visits, userLevels);
    }

    private static void printTable(PrintWriter out, Visits visits) {
        out.println("period,visits,seconds,wins");
        Stream.concat(Stream.of(visits.earlier()), visits.periods().stream())
                .filter(period -> period.visits() > 0)
                .forEach(period -> out.println(
                        period.name() + "," + period.visits() + "," + period.seconds() + "," + period.wins()));
    }

    /** A kiosk has no save until its first visit, but a folder that holds only other things was surely not meant. */
    private static Saved nothingYet(Path folder, UserLevels userLevels) {
        String[] names = folder.toFile().list();
        boolean isUnused = names != null
                && Stream.of(names)
                        .allMatch(name ->
                                name.startsWith(".") || name.startsWith("deadwater.save") || name.equals("lost+found"));
        if (isUnused || !userLevels.worlds().isEmpty() || DataFolder.isStandard(folder)) {
            return Saved.NOTHING;
        }
        throw new BadInput(folder + (names == null ? ": no such folder" : ": no game has saved here")
                + "; give the kiosk's data folder with --data-dir");
    }

    private static Optional<Saved> read(Path folder) {
        try {
            return new SaveFile(new FolderStore(folder), LocalServices.LOG).peek();
        } catch (IOException e) {
            boolean forbidden = e.getCause() instanceof AccessDeniedException;
            throw new BadInput(e.getMessage() + (forbidden ? "; try again with sudo" : ""));
        }
    }

    /** In the order of the map, and then whatever is not on it: generated puzzles, and levels that are gone. */
    private static void printLevels(PrintWriter out, Visits visits, UserLevels userLevels) {
        Map<String, Visits.Tally> rest = new TreeMap<>(visits.levels());
        for (World world : Stream.concat(Campaign.worlds().stream(), userLevels.worlds().stream())
                .toList()) {
            for (Place place : Place.allIn(world)) {
                Visits.Tally tally = rest.remove(place.stage().id());
                if (tally != null) {
                    out.println(row(
                            place.stage().id(),
                            tally,
                            " (" + world.name() + " " + place.puzzle().title() + ")"));
                }
            }
        }
        rest.forEach((id, tally) -> out.println(row(id, tally, "")));
    }

    private static String row(String id, Visits.Tally tally, String name) {
        return UserText.printable("level: " + id + " starts " + tally.starts() + " wins " + tally.wins()
                + " departures " + tally.departures() + name);
    }
}
