package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.EditorState;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.HeadlessGui;
import deadwater.gui.TouchInput;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.TextPlaces;
import deadwater.gui.draw.TextPlaces.Placed;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.rules.link.Link;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real game and the large view together. */
class LargeViewTest {
    private static final String LONG_NOTICE =
            "Unfinished work is not being kept, because the storage for this page is full. Download your work.";

    private final HeadlessGui host = new HeadlessGui();
    private final TouchInput fingers = new TouchInput(host.gui, host.input);
    private final List<String> shared = new ArrayList<>();
    private Player player = Player.inLevel(Player.FIRST_BITE);

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void turningThePhoneEndsAStrokeAndATouchThatIsNotYetOne(int cells, @TempDir Path folder) {
        edit(folder);
        Point start = new Point(105, 110);
        Point end = new Point(start.x() + 30 * (cells - 1), start.y());
        fingers.down(1, start);
        fingers.move(1, end);
        exchange();
        String drawn = editor().draft().text();
        host.gui.resize(524, 320);
        exchange();
        fingers.up(1, new Point(end.x() + 2, end.y()));
        exchange();
        assertThat(editor().draft().text()).isEqualTo(drawn);
        assertThat(editor().canUndo()).isEqualTo(cells > 1);
    }

    @Test
    void aChangeOfLayoutEndsTheMousesStroke(@TempDir Path folder) {
        edit(folder);
        host.input.press(new Point(105, 110), false, 1);
        exchange();
        String drawn = editor().draft().text();
        host.gui.resize(524, 320);
        host.input.drag(new Point(200, 200));
        host.input.release(new Point(200, 200));
        exchange();
        assertThat(editor().draft().text()).contains("#").isEqualTo(drawn);
    }

    @Test
    void theEditorsBoardMakesRoomForAMessageButNeverUnderAFingerOrBetweenStrokes(@TempDir Path folder) {
        edit(folder);
        int whole = bottomOfEditorsBoard();
        fingers.down(1, new Point(105, 110));
        player.request(new Request.ApplyEdit(Edit.tell(EditorMessage.news(LONG_NOTICE))));
        exchange();
        assertThat(bottomOfEditorsBoard()).isEqualTo(whole);
        fingers.cancel(1);
        List<Placed> texts = exchange();
        int shrunk = bottomOfEditorsBoard();
        assertThat(texts).anyMatch(text -> text.words().startsWith("Unfinished"));
        assertThat(topOf("It can be won", texts)).isGreaterThan(shrunk).isLessThan(whole);

        fingers.down(1, new Point(105, 110));
        fingers.up(1, new Point(135, 110));
        exchange();
        assertThat(editor().notice()).isNull();
        assertThat(bottomOfEditorsBoard()).isEqualTo(shrunk);
        host.click("Undo");
        exchange();
        assertThat(bottomOfEditorsBoard()).isEqualTo(whole);
    }

    @Test
    void aBoardThatMakesRoomIsDrawnWhereItNowIs(@TempDir Path folder) {
        edit(folder);
        pixels(2);
        player.request(new Request.ApplyEdit(Edit.tell(EditorMessage.news(LONG_NOTICE))));

        int[] fromKeptLayers = pixels(2);
        pixels(3);

        assertThat(Arrays.mismatch(fromKeptLayers, pixels(2))).isNegative();
    }

    /** A change of scale makes the view draw its layers again. */
    private int[] pixels(int scale) {
        BufferedImage image = new BufferedImage(320 * scale, 524 * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.scale(scale, scale);
        host.gui.show(ScreenCopy.of(player.screen(), player.animation()), 0);
        host.gui.paint(new Java2dSurface(canvas));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theLedsAndTheHandheldsAFollowTheHighlightOfAResult() {
        player.win();
        exchange();
        press(KeyAction.RIGHT, KeyAction.RIGHT, KeyAction.RIGHT);
        String onKeep = player.picture();
        press(KeyAction.RIGHT);
        assertThat(highlighted()).isEqualTo("Share the result").isEqualTo(player.caption());
        assertThat(player.picture()).isNotEqualTo(onKeep);
        host.click("Handheld A");
        exchange();
        assertThat(shared).singleElement().asString().contains("★");

        press(KeyAction.RIGHT);
        assertThat(highlighted()).isEqualTo("Home").isEqualTo(player.caption());
        player.tap(Button.LEFT);
        exchange();
        assertThat(highlighted()).isEqualTo("Keep this level");
        press(KeyAction.RIGHT, KeyAction.RIGHT);
        host.click("Handheld A");
        exchange();
        assertThat(player.menu().items().get(0).choice()).isEqualTo(Choice.PLAY_ON);
    }

    @Test
    void noArrowIsLostOnAResultWhileTheGameLagsBehind() {
        player.win();
        exchange();
        Keystroke right = new Keystroke(KeyAction.RIGHT, Keystroke.NO_DIGIT, false);
        for (int press = 0; press < 5; press++) {
            host.input.keyDown(right);
            host.input.keyUp(right);
            if (press > 0) {
                player.request((Request) host.told.remove(0));
                host.show(ScreenCopy.of(player.screen(), player.animation()));
            }
        }
        exchange();
        assertThat(highlighted()).isEqualTo("Home").isEqualTo(player.caption());
    }

    @Test
    void theDailyMenuSharesTodaysResultWithItsLinkOnceItIsWon() {
        player.device.canShare = true;
        player.fromPauseMenu(Choice.HOME).choose(Choice.DAILY);
        exchange();
        assertThat(host.gui.controls()).extracting(Control::label).doesNotContain("Share the result");

        player.tap(Button.A).tap(Button.MENU).win();
        String result = ((Content.Result) player.screen().content()).toCopy();
        Link link = player.game.onShow().link();
        player.tap(Button.MENU).choose(Choice.DAILY);
        exchange();
        host.click("Share the result");
        assertThat(host.told).containsExactly(result);
        assertThat(player.game.onShow().link()).isEqualTo(link);

        player.tap(Button.DOWN).tap(Button.DOWN);
        exchange();
        host.input.tap(KeyAction.A);
        assertThat(host.told).containsExactly(result);
    }

    @Test
    void onAPhoneOnItsSideTheHeadingAndTheBadgesLeaveTheBoardItsRoom() {
        host.gui.resize(524, 320);
        host.gui.suitFingers(true);
        player = Player.inLevel(Player.CROWD);
        assertThat(exchange())
                .filteredOn(text -> List.of("Turns 0", "Grab", "Hungry").contains(text.words()))
                .hasSize(3)
                .allMatch(text -> text.box().left() > 264);
        // The corners of the room are those of the board, whose cells are thus 35 pixels apart.
        for (Point corner : List.of(new Point(10, 38), new Point(254, 282))) {
            host.input.press(corner, false, 1);
            host.input.release(corner);
        }
        assertThat(host.told).containsExactly(new Request.PointAt(0), new Request.PointAt(48));
    }

    private void edit(Path folder) {
        player = Player.inEditor(folder, 16, 16).pass(1_000);
        host.gui.resize(320, 524);
        host.gui.suitFingers(true);
        exchange();
    }

    private EditorState editor() {
        return ((Content.Editing) player.screen().content()).editor();
    }

    private int bottomOfEditorsBoard() {
        return IntStream.range(0, 524)
                .filter(y -> host.gui.editorOnShow().isOnBoard(new Point(160, y)))
                .max()
                .orElseThrow();
    }

    private static double topOf(String words, List<Placed> texts) {
        return texts.stream()
                .filter(text -> text.words().startsWith(words))
                .map(Placed::box)
                .mapToDouble(Box::top)
                .min()
                .orElseThrow();
    }

    private String highlighted() {
        return host.gui.controls().stream()
                .filter(control -> control.state() == ControlState.CHOSEN)
                .map(Control::label)
                .findFirst()
                .orElseThrow();
    }

    private void press(KeyAction... actions) {
        for (KeyAction action : actions) {
            Keystroke key = new Keystroke(action, Keystroke.NO_DIGIT, false);
            host.input.keyDown(key);
            host.input.keyUp(key);
            exchange();
        }
    }

    /** Gives the game what the view has told its host, and returns the texts of the view's next picture. */
    private List<Placed> exchange() {
        for (Object told : host.told) {
            if (told instanceof Request request) {
                player.request(request);
            } else if (told instanceof Integer buttons) {
                player.device.down = buttons;
                player.pass(45);
            } else if (told instanceof String result) {
                shared.add(result);
            }
        }
        host.told.clear();
        TextPlaces surface = TextPlaces.inRealFont(1);
        host.gui.show(ScreenCopy.of(player.screen(), player.animation()), 0);
        host.gui.paint(surface);
        return surface.texts;
    }
}
