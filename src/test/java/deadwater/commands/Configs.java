package deadwater.commands;

import deadwater.hosts.config.ConfigFile;
import deadwater.leds.driver.Panel;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Configs from text and from flags. */
@Command
public final class Configs {
    @Mixin
    private ConfigOptions options;

    static Config ofText(String text) {
        return Config.of(new ConfigFile(Path.of("my.conf"), text).values(Config.KEYS));
    }

    static Config ofFlags(String... flags) {
        Configs command = new Configs();
        new CommandLine(command).parseArgs(flags);
        return command.options.load();
    }

    public static Panel panelOf(String file) {
        return ofFlags("--config", file).panel();
    }
}
