package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigError;
import deadwater.base.device.Clock;
import deadwater.base.jobs.Workers;
import deadwater.base.text.Language;
import deadwater.commands.bringup.MistakeNotice;
import deadwater.commands.bringup.SelfCheck;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.Services;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.jvm.ThreadWorkers;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.sdcard.BroughtSaves;
import deadwater.hosts.sdcard.SdCard;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play the game. This is the command when none is given.")
final class PlayCommand implements Runnable {
    @Option(
            names = "--level",
            paramLabel = "FILE",
            description = "Start in this level, such as 4-3; the saved game is left alone.")
    private @Nullable Path level;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The same as --level.")
    private @Nullable Path bareLevel;

    @Option(names = "--code", paramLabel = "CODE", description = "Start in the puzzle with this code, likewise.")
    private @Nullable String code;

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    /** Sets a flag without picocli. Returns false if there is no such flag. */
    boolean set(String flag, String value) {
        switch (flag) {
            case "--level" -> level = Path.of(value);
            case "--code" -> code = value;
            default -> {
                return configOptions.set(flag, value);
            }
        }
        return true;
    }

    ConfigLoader loader() {
        return configOptions.loader();
    }

    @Override
    public void run() {
        if (bareLevel != null && level != null) {
            throw new BadInput("two levels are named; give one of them");
        }
        level = bareLevel == null ? level : bareLevel;
        if (level != null && code != null) {
            throw new BadInput("--level and --code each name a level; give one of them");
        }
        ConfigLoader loader = loader();
        play(
                loader.loadForPlay(),
                loader.card(),
                level == null ? null : UserFiles.level(level),
                code == null ? null : PuzzleCode.parse(code),
                Go.NOWHERE);
    }

    /** @param first where to open, or {@link Go#NOWHERE} to open as usual */
    static void play(
            LoadedConfig loaded,
            @Nullable SdCard card,
            @Nullable Level level,
            @Nullable PuzzleCode code,
            Destination first) {
        Config config = loaded.inForce();
        GameOptions options = config.game().play().startingIn(level, code);
        warnAbout(loaded);
        if (card != null) {
            BroughtSaves.join(card, new FolderStore(config.game().dataDir()), LocalServices.LOG);
        }
        try (Backend backend = Backend.open(loaded)) {
            if (!loaded.skipped().isEmpty()
                    && !Loop.run(new MistakeNotice(
                            backend.handheld(), loaded.skipped().get(0).origin().line()))) {
                return;
            }
            Clock clock = backend.handheld().clock();
            Path folder = config.game().dataDir();
            Workers workers = backend.isSimulated()
                    ? Workers.inline(LocalServices.LOG)
                    : new ThreadWorkers(clock, LocalServices.LOG);
            Services services = backend.withPads(
                            LocalServices.in(
                                    folder,
                                    config.game().levelsDir(),
                                    () -> config.game().userLevels(folder),
                                    workers),
                            folder)
                    .with(config.game().languages(folder, !backend.isSimulated()));
            UsbButtons usb = config.game().kiosk() ? null : backend.usb();
            boolean mayPlay = config.game().kiosk()
                    || !SelfCheck.isRequested(backend.handheld())
                    || PanelSetUp.run(backend, loaded);
            while (mayPlay) {
                Game game = new Game(backend.handheld(), backend.frontend(), options, services);
                game.openAt(first);
                // The test may change the panel's size, so a new game follows it.
                mayPlay = Loop.runUntil(game, () -> usb != null && usb.takeTestRequest())
                        && PanelSetUp.run(backend, loaded);
            }
        } finally {
            // A command's own messages stay English.
            Language.use(Language.ENGLISH);
        }
    }

    private static void warnAbout(LoadedConfig config) {
        for (ConfigError error : config.skipped()) {
            String message = String.valueOf(error.getMessage());
            LocalServices.LOG.warn(message + (message.endsWith(".") ? "" : ".") + " The line is passed over.");
        }
        config.inForce().game().warning().ifPresent(warning -> System.err.println("warning: " + warning));
        config.warning().ifPresent(warning -> System.err.println("warning: " + warning));
    }
}
