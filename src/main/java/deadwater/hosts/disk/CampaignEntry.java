package deadwater.hosts.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.store.FileEntry;
import deadwater.game.session.Place;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A level of the campaign that stands in for a level file.
 *
 * @param label its number, such as 4-3
 */
public record CampaignEntry(String label, Level level) implements FileEntry {
    /** Whether a word is a number like 4-3. It need not be a level's. */
    public static boolean isNumber(String word) {
        // Nearly every other word fails at its first letter, so a plain start compiles no pattern.
        return !word.isEmpty() && Character.isDigit(word.charAt(0)) && word.matches("[0-9]+-[0-9]+");
    }

    /** Whether this is such a number, and no file or folder has that name. */
    public static boolean isMeantBy(Path file) {
        return isNumber(file.toString()) && !Files.exists(file);
    }

    /** The level with this number, or a {@link BadInput} that says which numbers there are. */
    public static CampaignEntry of(Path number) {
        List<World> worlds = Campaign.worlds();
        for (World world : worlds) {
            for (Place place : Place.allIn(world)) {
                if (place.number().equals(number.toString())) {
                    return new CampaignEntry(place.number(), place.stage().level());
                }
            }
        }
        throw new BadInput(
                number + ": no such file, and no such level of the campaign, which has the worlds 1 to " + worlds.size()
                        + " with the levels 1 to " + worlds.get(0).stages().size() + " in each");
    }

    @Override
    public String name() {
        return label + FileNames.LEVEL;
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(LevelFile.format(level).getBytes(UTF_8));
    }
}
