package deadwater.gui.pane;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BubbleViewTest {
    private static final String SLIDING = "move: slide\nP......\n" + ".......\n".repeat(5) + "......E";

    private final BubbleView view = new BubbleView();

    @ParameterizedTest
    @CsvSource({"320,430", "390,700", "440,264", "312,230", "308,272", "640,640", "1200,700"})
    void inEveryLevelTheHeadingTheBoardAndTheBadgesKeepApartAndInTheRoom(int width, int height) {
        Box room = new Box(0, 0, width, height);
        for (Level level : levels()) {
            BoardArrangement layout = BoardArrangement.of(pen(image(1, 1)), BoardCopy.of(level, List.of(), 12), room);
            List<Box> parts = new ArrayList<>(layout.badges());
            parts.addAll(List.of(layout.heading(), layout.board().area()));

            assertThat(layout.detail()).as(level.name()).isNotEqualTo(BoardArrangement.Detail.LEAST);
            assertThat(layout.badges()).hasSameSizeAs(BubbleView.variations(level));
            assertThat(layout.badges()).allMatch(badge -> badge.height() >= PanePainter.LEAST_CONTROL);
            for (Box part : parts) {
                assertThat(overlap(part, room)).as(level.name()).isGreaterThan(part.width() * part.height() - 1);
                assertThat(parts.stream().filter(other -> overlap(part, other) > 1))
                        .as(level.name())
                        .hasSize(1);
            }
        }
    }

    @Test
    void onAPhoneTheBoardTakesTheWidth() {
        for (Level level : levels()) {
            BoardArrangement layout =
                    BoardArrangement.of(pen(image(1, 1)), BoardCopy.of(level, List.of(), 12), new Box(0, 0, 390, 700));
            if (level.grid().columns() >= Math.max(5, level.grid().rows())) {
                assertThat(layout.board().area().width()).as(level.name()).isGreaterThan(0.9 * 390);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"320,430,220", "440,264,200", "312,230,140"})
    void aLongNameAndEveryRuleStillLeaveRoomForTheBoard(int width, int height, int least) {
        String level = "name: An extraordinarily long name for a level\nauthor: Somebody with a long name\n"
                + "zombie: grab\nhungry: yes\nshark: 1,1 3,1\n" + SLIDING.replace("P......", "P.=.*.Z");
        BoardArrangement layout =
                BoardArrangement.of(pen(image(1, 1)), Boards.after(level, ""), new Box(0, 0, width, height));

        assertThat(layout.badges()).hasSize(4);
        assertThat(layout.board().area().width()).isGreaterThan(least);
    }

    @Test
    void aBadgeSaysItsSentenceAtOnceWhereThereIsRoomAndOtherwiseOnATapOrAHover() {
        BoardCopy board = Boards.after(SLIDING, "");
        String sentence = "You slide until a wall stops you.";
        assertThat(written(board, new Targets(null), 700)).contains("Slide", sentence, "Turns 0", "Distance 0");

        Targets targets = new Targets(null);
        assertThat(written(board, targets, 400)).contains("Slide").doesNotContain(sentence);
        Control badge = targets.all().get(0).control();
        assertThat(badge.label()).isEqualTo("Slide: " + sentence);

        Point middle = new Point(badge.box().centreX(), badge.box().centreY());
        assertThat(written(board, new Targets(middle), 400)).contains(sentence);
        ((Click.Run) badge.click()).action().run();
        assertThat(written(board, new Targets(null), 400)).contains(sentence);
        assertThat(written(Boards.after(SLIDING, "R"), new Targets(null), 400))
                .contains("Turns 1", "Distance 6")
                .doesNotContain(sentence);
    }

    @Test
    void aWinBurstsOnceAndIsThenAsStillAsUnderReducedMotion() {
        BoardCopy won = Boards.after(".....\n..PE.\n.....", "R");
        int[] first = picture(view, won, 10);

        assertThat(first).isEqualTo(picture(new BubbleView(), won, 10));
        assertThat(picture(view, won, 10.5)).isNotEqualTo(picture(new BubbleView(), won, 10.5));
        assertThat(picture(view, won, 12)).isEqualTo(picture(new BubbleView(), won, 12));
        assertThat(picture(view, won, 10.5)).isEqualTo(picture(new BubbleView(), won, 10.5));

        picture(view, Boards.after(".....\n..PE.\n.....", ""), 13);
        picture(view, won, 14);
        assertThat(picture(view, won, 14.5)).isNotEqualTo(picture(new BubbleView(), won, 14.5));
    }

    private Set<String> written(BoardCopy board, Targets targets, int height) {
        TextPlaces surface = TextPlaces.unwrapped();
        PanePainter pane = new PanePainter(new Pen(surface), targets, 320, height);
        view.paint(pane, board, 0);
        return Set.copyOf(surface.words());
    }

    private static int[] picture(BubbleView view, BoardCopy board, double seconds) {
        BufferedImage image = image(240, 240);
        PanePainter pane = new PanePainter(pen(image), new Targets(null), 240, 240);
        view.paintBare(pane, board, seconds, pane.area());
        return image.getRGB(0, 0, 240, 240, null, 0, 240);
    }

    private static List<Level> levels() {
        return Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(Stage::level)
                .toList();
    }

    private static double overlap(Box one, Box other) {
        return Math.max(0, Math.min(one.right(), other.right()) - Math.max(one.left(), other.left()))
                * Math.max(0, Math.min(one.bottom(), other.bottom()) - Math.max(one.top(), other.top()));
    }

    private static BufferedImage image(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    private static Pen pen(BufferedImage image) {
        return new Pen(new Java2dSurface(image));
    }
}
