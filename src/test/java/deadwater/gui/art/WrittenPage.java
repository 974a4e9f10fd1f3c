package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.draw.TextPlaces.Placed;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;

/** The lines of text on a {@link Sheet}. Its letters are as wide as those of a wide font. */
public final class WrittenPage {
    private final TextPlaces surface = TextPlaces.withWidths(words -> 0.6 * words.length());

    public WrittenPage(Consumer<Pen> drawing) {
        drawing.accept(new Pen(surface));
    }

    public String words() {
        return String.join(" ", lines());
    }

    List<String> lines() {
        return surface.words();
    }

    public void assertNothingOverlapsOrLeavesThePage() {
        Box page = Sheet.BODY.grown(6);
        for (int i = 0; i < surface.texts.size(); i++) {
            Placed line = surface.texts.get(i);
            Rectangle2D area = Java2dSurface.rectangle(line.box());
            assertThat(Java2dSurface.rectangle(page).contains(area))
                    .as("%s is on the page", line)
                    .isTrue();
            assertThat(surface.texts.subList(0, i))
                    .as("over %s", line)
                    .noneMatch(other -> area.intersects(Java2dSurface.rectangle(other.box())));
        }
    }
}
