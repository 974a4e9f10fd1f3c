package deadwater.hosts.web.build;

import deadwater.base.config.Builds;
import deadwater.base.text.Language;
import deadwater.base.text.Languages;
import deadwater.rules.campaign.Campaign;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM which resources to put into the module. */
public final class PageResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        Stream<String> levels = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(stage -> "campaign/" + stage.id() + ".level");
        Stream<String> builds = Builds.NAMES.stream().map(name -> "builds/" + name + ".conf");
        return Stream.concat(
                        Stream.concat(levels, builds),
                        Languages.BUILT_IN.stream().map(Language::resource))
                .toArray(String[]::new);
    }
}
