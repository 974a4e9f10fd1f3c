package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.screens.Screen;
import deadwater.game.screens.play.PlayScreen;
import deadwater.hosts.jvm.Loop;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Plays a game by its buttons, on a simulated clock. */
final class Player {

    /** The level in the rules: par is 7, and LL is caught by the shark. */
    static final String FIRST_BITE = "shark: 1,0 1,1 2,1\nE.Z.#\n...P.\n.#.#.\n.....\n.#...";

    /** Two hungry sharks and two grabbing zombies. */
    static final String CROWD = """
            zombie: grab
            hungry: yes
            shark: 1,2 4,2
            shark: 0,0 0,3
            E..#..Z
            .#....Z
            .....#.
            .#.#...
            ...#.#.
            .#.....
            ...P#..
            """;

    final FakeHandheld device;
    final Game game;

    Player(FakeHandheld device, GameOptions options, Services services) {
        this(device, new Game(device.handheld(), device, options, services));
    }

    Player(FakeHandheld device, Game game) {
        this.device = device;
        this.game = game;

        Loop.step(game);
    }

    Player(GameOptions options, Disk disk) {
        this(new FakeHandheld(16, 16), options, disk.services());
    }

    static GameOptions options(Level level) {
        return new GameOptions(2, false, 0, 0, true, "", "", List.of(), level, null);
    }

    static GameOptions options(boolean kiosk, int attractAfterSeconds, int sleepAfterSeconds) {
        return new GameOptions(2, kiosk, attractAfterSeconds, sleepAfterSeconds, true, "", "", List.of(), null, null);
    }

    static Player atTitle(Disk disk) {
        return new Player(options(null), disk);
    }

    /** Past the roll call of a level given on the command line. */
    static Player inLevel(String text) {
        return inLevel(text, 16, 16);
    }

    static Player inLevel(String text, int width, int height) {
        GameOptions options = options(LevelFile.parse("test", text));
        return new Player(new FakeHandheld(width, height), options, new Disk().services()).pass(3_000);
    }

    static Player inFirstLevel(Path folder, boolean kiosk, int width, int height) {
        Player player = new Player(new FakeHandheld(width, height), options(kiosk, 0, 0), new Disk(folder).services());
        while (!(player.screen() instanceof PlayScreen)) {
            player.tap(Button.B).pass(5_000);
        }
        return player;
    }

    static Player inEditor(Path folder, int width, int height) {
        return inFirstLevel(folder, false, width, height)
                .fromPauseMenu(Choice.HOME)
                .choose(Choice.EDITOR);
    }

    /** Picks a piece from the editor's tools. */
    static Player take(Player maker, String piece) {
        return maker.tap(Button.MENU).choose(piece);
    }

    static Button button(Move move) {
        return switch (move) {
            case UP -> Button.UP;
            case RIGHT -> Button.RIGHT;
            case DOWN -> Button.DOWN;
            case LEFT -> Button.LEFT;
            case WAIT -> Button.A;
        };
    }

    void step() {
        Loop.step(game);
    }

    Player pass(long millis) {
        long end = device.now + millis;
        while (device.now < end) {
            Loop.step(game);
        }
        return this;
    }

    Player hold(Button button) {
        device.down |= button.bit();
        Loop.step(game);
        return this;
    }

    Player release(Button button) {
        device.down &= ~button.bit();
        Loop.step(game);
        return this;
    }

    Player holdFor(Button button, int millis) {
        return hold(button).pass(millis).release(button).pass(45);
    }

    Player tap(Button button) {
        return holdFor(button, 45);
    }

    /** The quickest tap that the game can see. */
    Player flick(Button button) {
        return hold(button).release(button);
    }

    Player play(String moves) {
        return play(Move.parse(moves));
    }

    Player play(List<Move> moves) {
        for (Move move : moves) {
            tap(button(move));
        }
        return this;
    }

    /** Wins the level on show from its start, at par, and waits for the result. */
    Player win() {
        return play(Solver.forHandheld()
                        .fewestTurns(new State(animation().level()))
                        .moves())
                .pass(2_000);
    }

    /** Chooses an item of the menu on show by the buttons, or one of its groups' as a script does. */
    Player choose(Choice choice) {
        return choose(item -> item.choice() == choice, choice);
    }

    /** The same, for a world or a stage. */
    Player choose(String id) {
        return choose(item -> item.id().equals(id), id);
    }

    private Player choose(Predicate<MenuItem> wanted, Object name) {
        int index = indexIn(menu().items(), wanted);

        if (index < 0) {
            return request(choosing(wanted, name));
        }
        Move push = menu().pushFor(index);
        return push == null ? turn(index).tap(Button.A) : tap(button(push));
    }

    private Request choosing(Predicate<MenuItem> wanted, Object name) {
        int index = indexIn(menu().choosable(), wanted);
        assertThat(index).as("%s is in %s", name, screen().content()).isNotNegative();
        return new Request.ChooseItem(index);
    }

    private static int indexIn(List<MenuItem> items, Predicate<MenuItem> wanted) {
        return items.stream().map(wanted::test).toList().indexOf(true);
    }

    private Player turn(int index) {
        for (int turned = 0; turned < menu().items().size() && menu().chosen() != index; turned++) {
            tap(menu().chosen() < index ? Button.RIGHT : Button.LEFT);
        }
        return this;
    }

    /** Puts a list's cursor on an item. False if the menu does not offer it. */
    boolean turnTo(Choice choice) {
        int index = menu().indexOf(choice);
        if (index >= 0 && index < menu().items().size() && menu().cross() == null) {
            turn(index);
        }
        return index >= 0;
    }

    /** From home. */
    Player openDaily() {
        return choose(Choice.DAILY).tap(Button.A);
    }

    MenuModel menu() {
        return (MenuModel) screen().content();
    }

    boolean isAt(Choice choice) {
        return screen().content() instanceof MenuModel menu && menu.chosenItem().choice() == choice;
    }

    Player fromPauseMenu(Choice choice) {
        return tap(Button.MENU).choose(choice);
    }

    Player request(Request request) {
        device.request = request;
        return pass(100);
    }

    void quit() {
        device.endsAt = 0;
        runToTheEnd();
    }

    void runToTheEnd() {
        Loop.run(game);
    }

    Screen screen() {
        return game.screen();
    }

    AnimatedBoard animation() {
        return screen().animation();
    }

    String caption() {
        return screen().caption();
    }

    String picture() {
        return device.dimWalls
                ? device.shown.toString()
                : device.shown.toString().replace('+', '#');
    }

    /** The player's cell as column,row. */
    String position() {
        int cell = animation().playerCell();
        return animation().level().grid().column(cell) + ","
                + animation().level().grid().row(cell);
    }
}
