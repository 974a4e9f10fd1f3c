package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Request;
import deadwater.game.screens.play.PlayScreen;
import deadwater.leds.cards.OpeningCards;
import deadwater.rules.Move;
import deadwater.rules.Rules;
import deadwater.rules.format.LevelFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** No card swallows a move, no lesson comes twice, and a win leads on. */
class FlowTest {
    private static final String OPEN_WATER = ".....\n.....\n..P..\n.....\n....E";
    private static final String NEAR_MISS =
            "move: slide\nshark: 2,6 6,6\n\n.......\n.......\n#..#.P.\n####...\nE.....#\n.......\n.......";

    private Disk disk = new Disk();

    @ParameterizedTest
    @EnumSource(Move.class)
    void aMoveIsPlayedAtAnyMomentOfTheOpening(Move move) {
        for (int millis = 50; millis < 3_000; millis += 400) {
            Player player = open(OPEN_WATER).pass(millis).play(List.of(move));
            assertThat(player.animation().turns()).as("after %d ms", millis).isEqualTo(1);
            assertThat(player.screen()).isInstanceOf(PlayScreen.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "32,32", "128,64"})
    void aLevelOpensWithItsRulesAndItsPar(int width, int height) {
        GameOptions options = Player.options(LevelFile.parse("test", NEAR_MISS));
        Player player = new Player(new FakeHandheld(width, height), options, disk.services());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 20; i++) {
            seen.add(player.pass(100).picture());
        }
        OpeningCards cards = new OpeningCards(player.animation().level().rules());
        Canvas rules = new Canvas(width, height);
        Canvas par = new Canvas(width, height);
        cards.drawRules(rules, 0);
        cards.drawPar(par, 5);
        assertThat(seen).contains(rules.toString(), par.toString());
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "32,32", "128,64"})
    void everySetOfRulesHasItsOwnCard(int width, int height) {
        Set<String> films = new HashSet<>();
        for (int bits = 1; bits < 8; bits++) {
            OpeningCards cards = new OpeningCards(new Rules((bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0));
            StringBuilder film = new StringBuilder();
            for (double share : new double[] {0, 0.4, 0.9}) {
                Canvas canvas = new Canvas(width, height);
                cards.drawRules(canvas, share);
                film.append(canvas);
            }
            films.add(film.toString());
        }
        assertThat(films).hasSize(7);
    }

    @Test
    void aHintsMoveIsPlayedWhileItsCardIsOnShow() {
        Player player = Player.inLevel("P..E").request(Request.Shortcut.HINT);
        assertThat(player.caption()).isEqualTo("Hint: go right.");
        assertThat(player.play("R").position()).isEqualTo("1,0");
        for (Button closing : List.of(Button.A, Button.B)) {
            assertThat(player.request(Request.Shortcut.HINT)
                            .tap(closing)
                            .animation()
                            .turns())
                    .isOne();
        }
    }

    @Test
    void aRestartCanBeUndoneAfterStrayMovesButAHeldUndoStopsAtTheStart() {
        Player player = Player.inLevel(OPEN_WATER).play("UUL").request(Request.Shortcut.RESTART);
        assertThat(player.play("DD").holdFor(Button.B, 2_000).position()).isEqualTo("2,2");
        assertThat(player.tap(Button.B).position()).isEqualTo("1,0");
    }

    @Test
    void aRestartCanBeUndoneAfterAnotherLevelAndAPowerCycle() {
        Player player =
                Player.atTitle(disk).tap(Button.A).tap(Button.B).play("WW").request(Request.Shortcut.RESTART);
        player.request(new Request.OpenStage("shark-4")).tap(Button.B).quit();
        player = Player.atTitle(disk).request(new Request.OpenStage("shark-1")).pass(4_000);
        assertThat(player.tap(Button.B).animation().turns()).isEqualTo(2);
    }

    @Test
    void aWayAtParInACopyCostsTheOriginalsPearl() {
        Player player = Player.atTitle(disk).tap(Button.A).tap(Button.B).fromPauseMenu(Choice.EDIT_COPY);
        player.pass(500).request(Request.Shortcut.RESTART).play("UUDRRRRD").pass(2_000);
        turnsWatched(player, Choice.WATCH_PAR);
        assertThat(player.request(new Request.OpenStage("shark-1"))
                        .tap(Button.B)
                        .win()
                        .caption())
                .endsWith("The hint cost you the pearl.");
    }

    @Test
    void backFromAWorldThatAScriptHasChosenStaysOnTheMap() {
        Player player =
                Player.inLevel("P.E").fromPauseMenu(Choice.MAP).choose("zombie").tap(Button.B);
        assertThat(player.menu().map()).isNotEmpty();
    }

    @Test
    void lessonsThatWerePlayedOrSkippedDoNotComeAgain() {
        Player first = Player.atTitle(disk).tap(Button.A);
        assertThat(lessonsSeenBy(first)).hasSize(2);
        first.quit();
        Player second = Player.atTitle(disk);
        assertThat(lessonsSeenBy(second)).isEmpty();
        assertThat(second.request(new Request.OpenStage("mix-1")).screen().content())
                .isInstanceOf(Content.Practice.class);
        second.request(Request.Shortcut.SKIP)
                .request(new Request.OpenStage("shark-1"))
                .quit();
        assertThat(lessonsSeenBy(Player.atTitle(disk).request(new Request.OpenStage("mix-1"))))
                .isEmpty();
    }

    @Test
    void aLessonThatARestartCutShortComesAgain() {
        Player first = Player.atTitle(disk).tap(Button.A);
        Content goal = first.screen().content();
        while (first.screen().content().equals(goal)) {
            first.pass(100);
        }
        Content shark = first.screen().content();
        first.quit();
        assertThat(lessonsSeenBy(Player.atTitle(disk))).containsExactly(shark);
    }

    @Test
    void aRoundThatIsPlayedAgainLeadsToTheNext() {
        Player player = Player.inLevel("P.E").fromPauseMenu(Choice.HOME).choose(Choice.ENDLESS);
        player.tap(Button.B).win().tap(Button.B).win().tap(Button.A).tap(Button.B);
        assertThat(player.caption()).startsWith("Round 2,");
    }

    @Test
    void watchingAWayAtParCostsThePearlInTheNextTryButWatchingOnesOwnDoesNot() {
        Player player = Player.inLevel("P..E").play("RWRR").pass(2_000);
        assertThat(player.caption()).endsWith("A pearl needs a win at par.");
        assertThat(turnsWatched(player, Choice.WATCH_OWN)).isEqualTo(4);
        assertThat(turnsWatched(player, Choice.WATCH_PAR)).isEqualTo(3);
        assertThat(player.tap(Button.B).win().caption()).endsWith("The hint cost you the pearl.");
        assertThat(offered(player)).doesNotContain(Choice.WATCH_PAR);
        turnsWatched(player, Choice.WATCH_OWN);
        assertThat(player.tap(Button.B).win().caption()).contains("and a pearl");
    }

    @Test
    void aWinOverTheLeastDistanceIsAcknowledged() {
        Player player = Player.inLevel(NEAR_MISS);
        int least = player.animation().leastDistance();
        assertThat(least).isBetween(1, 12);
        assertThat(player.win().caption())
                .endsWith("You travelled 13 squares, and the least possible is " + least + ".");
        Player straight = Player.inLevel("move: slide\nP..E");
        assertThat(straight.win().caption()).endsWith("You travelled 3 squares, and no win is shorter!");
    }

    @Test
    void aFriendsLevelIsKeptFromItsResultOnce(@TempDir Path folder) {
        disk = new Disk(folder);
        Player player = open("name: From/Kim\nP..E").win();
        assertThat(take(player, Choice.KEEP).caption()).isEqualTo("The level is on the map, in the world OWN.");
        assertThat(offered(player.pass(3_000))).doesNotContain(Choice.KEEP);
        player.quit();
        assertThat(offered(open("name: From/Kim\nP..E").win())).doesNotContain(Choice.KEEP);
    }

    @Test
    void aBookmarkHoldsTheMovesOfAFriendsLevel() {
        Bookmark mark = open(OPEN_WATER).play("UL").game.bookmark();
        assertThat(Player.atTitle(disk).request(mark).position()).isEqualTo("1,1");
    }

    @Test
    void aBookmarkOfAResultShowsItAgainAndEarnsNothingNew() {
        Player winner = Player.atTitle(disk)
                .tap(Button.A)
                .tap(Button.B)
                .request(Request.Shortcut.HINT)
                .win();
        Bookmark mark = winner.game.bookmark();
        winner.quit();
        Player later = Player.atTitle(disk).request(mark);
        assertThat(later.caption()).isEqualTo(winner.caption()).endsWith("The hint cost you the pearl.");
        later.request(mark.withMoves(mark.moves().substring(1))).quit();
        assertThat(disk.saved().win("shark-1").hasPearl()).isFalse();
        assertThat(disk.saved().games()).isEmpty();
    }

    @Test
    void homeAndTheMapHaveBookmarksOfTheirOwn() {
        Player player = Player.inLevel("P.E").fromPauseMenu(Choice.HOME);
        Bookmark home = player.game.bookmark();
        Bookmark map = player.choose(Choice.MAP).game.bookmark();
        assertThat(Player.atTitle(disk).request(home).isAt(Choice.PLAY_ON)).isTrue();
        assertThat(Player.atTitle(disk).request(map).isAt(Choice.STAGE)).isTrue();
    }

    @Test
    void aPeekCanBeSwitchedOnAndAnyMoveEndsIt() {
        Player player =
                Player.inLevel(Player.FIRST_BITE).request(Request.Shortcut.PEEK).pass(1_000);
        assertThat(player.animation().ways()).isNotNull();
        assertThat(player.request(Request.Shortcut.WAIT).animation().ways()).isNull();
        assertThat(player.animation().turns()).isEqualTo(1);
    }

    private Player open(String level) {
        return new Player(Player.options(LevelFile.parse("test", level)), disk);
    }

    private static List<Choice> offered(Player winner) {
        return ((Content.Result) winner.screen().content())
                .items().stream().map(MenuItem::choice).toList();
    }

    private static Player take(Player winner, Choice choice) {
        for (int i = offered(winner).indexOf(choice); i > 0; i--) {
            winner.tap(Button.RIGHT);
        }
        return winner.tap(Button.A);
    }

    private static int turnsWatched(Player winner, Choice choice) {
        int turns = 0;
        for (take(winner, choice); !(winner.screen().content() instanceof Content.Result); winner.pass(50)) {
            turns = winner.animation().turns();
        }
        return turns;
    }

    private static Set<Content> lessonsSeenBy(Player player) {
        Set<Content> seen = new LinkedHashSet<>();
        for (; !(player.screen() instanceof PlayScreen); player.pass(100)) {
            if (player.screen().content() instanceof Content.Practice) {
                seen.add(player.screen().content());
            }
        }
        return seen;
    }
}
