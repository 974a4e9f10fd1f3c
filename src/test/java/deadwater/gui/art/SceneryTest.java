package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import org.junit.jupiter.api.Test;

class SceneryTest {
    @Test
    void eachWorldHasALookToItselfAndOtherLevelsHaveTheOpenSea() {
        assertThat(Campaign.worlds())
                .allSatisfy(world -> assertThat(world.stages())
                        .allMatch(stage -> Scenery.of(stage.level()).name().equalsIgnoreCase(world.id())));
        assertThat(Scenery.of(LevelFile.parse("test", "P.E"))).isEqualTo(Scenery.OPEN_SEA);
    }
}
