package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.device.HardwareFault;
import deadwater.hosts.disk.CampaignEntry;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.jvm.FatalErrors;
import deadwater.rules.campaign.FileNames;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The entry point: picks the command, and turns a failure into one message and an exit status. */
public final class Main {
    static final int BAD_INPUT = 2;
    static final int HARDWARE_FAULT = 4;
    // Not picocli's 1, which solve uses for "no".
    private static final int BUG = 70;

    private static final List<String> ABOUT = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        FatalErrors.install();
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || (words.get(0).startsWith("-") && !ABOUT.contains(words.get(0)))) {
            words.add(0, "play");
        } else if (FileNames.endsWith(words.get(0), FileNames.LEVEL) || CampaignEntry.isNumber(words.get(0))) {
            words.addAll(0, List.of("play", "--level"));
        }
        if (words.get(0).equals("play")) {
            new Preloader(words.contains("--level") || words.contains("--code")).start();
        }
        System.exit(run(words));
    }

    private static int run(List<String> words) {
        try {
            words.forEach(UserFiles::requireSpellable);
            PlayCommand play = words.get(0).equals("play") ? PlainFlags.parse(words.subList(1, words.size())) : null;
            int status = play == null ? CommandParser.execute(words) : execute(play);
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
            return report(failure, StandardOutput.err());
        }
    }

    static int report(Exception failure, PrintWriter err) {
        if (failure instanceof BadInput || failure instanceof HardwareFault) {
            err.println(failure.getMessage());
            return failure instanceof BadInput ? BAD_INPUT : HARDWARE_FAULT;
        }
        failure.printStackTrace(err);
        return BUG;
    }
}
