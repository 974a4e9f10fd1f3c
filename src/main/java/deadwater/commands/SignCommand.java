package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.device.Button;
import deadwater.base.device.Display;
import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.game.GameOptions;
import deadwater.game.progress.Preferences.ChosenWalls;
import deadwater.game.progress.SaveFile;
import deadwater.game.session.Playlist;
import deadwater.gui.art.ExhibitSign;
import deadwater.hosts.desktop.Stills;
import deadwater.hosts.desktop.picture.PngMarker.Purpose;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.jvm.LocalServices;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.PanelKind;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sign", description = "Draw a sheet that tells an exhibit's visitors how to play on its panel.")
final class SignCommand implements Runnable {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "OUT.png", description = "The picture to write, in the proportions of A4.")
    private Path out = Path.of("");

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    @Override
    public void run() {
        Stills.useNoScreen();
        ConfigLoader loader = configOptions.loader();
        Config config = loader.load().inForce();
        GameKeys game = config.game().beside(loader.file());
        GameOptions play = game.play();
        Languages known = game.languages(DataFolder.ofKiosk(game.dataDir()), true);
        List<Language> languages =
                known.choose(play.languages()).stream().map(known::get).toList();
        String title = play.exhibit().isEmpty() ? "Deadwater" : play.exhibit();
        // An OLED's sample has words on it.
        ExhibitSign sign = languages.get(0).during(() -> sign(config, game, title, languages));
        PictureFile.writePng(
                out,
                Stills.colourSheet(sign::draw),
                Purpose.BOARD,
                null,
                spec.commandLine().getErr());
    }

    static ExhibitSign sign(Config config, GameKeys game, String title, List<Language> languages) {
        Path folder = DataFolder.ofKiosk(game.dataDir());
        List<Level> levels = worlds(game, folder).stream()
                .flatMap(world -> world.stages().stream())
                .map(Stage::level)
                .toList();
        EmulatedPanel panel = new EmulatedPanel(config.panel(), PanelKind.PI);
        panel.brightness(Display.MAX_BRIGHTNESS);
        ChosenWalls walls = chosenWalls(folder);
        if (walls != ChosenWalls.NOT_YET) {
            panel.dimWalls(walls == ChosenWalls.DIM);
        }
        return new ExhibitSign(
                title,
                languages,
                new LedSample(levels.get(0), panel).at(0),
                SignSubject.rowsFor(levels, panel),
                buttons(config));
    }

    /** A kiosk plays on without a missing pack or language, but a sign without it would be wrong for good. */
    private static List<World> worlds(GameKeys game, Path folder) {
        game.missingFrom(folder).ifPresent(fault -> {
            throw fault;
        });
        String names = game.play().playlist();
        UserLevels userLevels = game.userLevels(folder);
        return names.isEmpty()
                ? Stream.concat(Campaign.worlds().stream(), userLevels.worlds().stream())
                        .toList()
                : Playlist.find(names, userLevels).worlds();
    }

    /** Visitors get the walls that the owner has chosen in the menu. */
    private static ChosenWalls chosenWalls(Path folder) {
        try {
            return new SaveFile(new FolderStore(folder), LocalServices.LOG)
                    .peek()
                    .map(saved -> saved.preferences().walls())
                    .orElse(ChosenWalls.NOT_YET);
        } catch (IOException e) {
            throw new BadInput(e.getMessage() + "; the sign needs the save to show the walls that were chosen");
        }
    }

    /** The buttons that are wired. If none is, visitors have a USB pad or a keyboard, which has them all. */
    private static Set<Button> buttons(Config config) {
        Set<Button> wired = config.pinout().buttons().keySet();
        return wired.isEmpty() ? EnumSet.allOf(Button.class) : wired;
    }
}
