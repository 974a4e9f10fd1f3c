package deadwater.commands;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.leds.driver.Panel;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Configs from text and from flags. */
@Command
public final class Configs {
    @Mixin
    private ConfigOptions options;

    static Config ofText(String text) {
        return Config.of(new ConfigText("my.conf", text).read(Config.KEYS, ConfigLayer.FILE));
    }

    static Config ofFlags(String... flags) {
        return loader(flags).load().inForce();
    }

    static ConfigLoader loader(String... flags) {
        Configs command = new Configs();
        new CommandLine(command).parseArgs(flags);
        return command.options.loader();
    }

    public static Panel panelOf(String file) {
        return ofFlags("--config", file).panel();
    }
}
