package deadwater.web.build;

import deadwater.puzzle.campaign.Campaign;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM which resources to put into the module. */
public final class CampaignFiles implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(stage -> "campaign/" + stage.id() + ".level")
                .toArray(String[]::new);
    }
}
