package deadwater.commands;

import deadwater.hosts.pi.PiHandheld;
import deadwater.hosts.pi.RaspberryPi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "blank", description = "Darken the panel and silence the piezo, even after the game was killed.")
final class BlankCommand implements Runnable {
    @Mixin
    private ConfigOptions options = new ConfigOptions();

    @Override
    public void run() {
        Config config = options.loader().load().inForce();
        if (config.display().mayBePi()) {
            config.requireKnownPanel();
            PiHandheld.blank(RaspberryPi.local(), config.pinout(), config.panel());
        } else {
            System.err.println("The display is " + config.display() + ", so there is no panel to blank.");
        }
    }
}
