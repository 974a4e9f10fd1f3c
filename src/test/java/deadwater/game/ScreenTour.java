package deadwater.game;

import static deadwater.game.Player.take;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.WallChoice;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.base.text.Languages;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Visits every screen by the buttons, and stops at each for a test to look at it. */
final class ScreenTour {
    private static final String STACK_ON_EXIT = """
            .......
            ...#...
            ...#.#Z
            P*.=.E.
            ...#.#Z
            ...#...
            ...#...
            """;
    private static final int LONGEST_SHOW_MILLIS = 60_000;

    private final Path folder;
    private final int width;
    private final int height;
    private final boolean dim;
    private final BiConsumer<String, Player> stop;

    ScreenTour(Path folder, int width, int height, boolean dim, BiConsumer<String, Player> stop) {
        this.folder = folder;
        this.width = width;
        this.height = height;
        this.dim = dim;
        this.stop = stop;
    }

    /** The pack, the level and its author are the only words here that a user has written. */
    void play(String packName, String levelName, String author) throws IOException {
        firstMinute();
        menus();
        board();
        sharedCells();
        endings();
        lessons();
        ownLevel(packName, levelName, author);
        comingBack();
        walls();
        unattended();
    }

    /** The screens and the sentences that the reference pictures leave out. */
    void rest() {
        Player player = inLevel(Player.CROWD).fromPauseMenu(Choice.LAB);
        for (int stage = 0; stage < 20; stage++) {
            shoot("lab", player.play("R"));
        }
        player = inFirstBite().fromPauseMenu(Choice.LESSONS);
        shootMenu("lessons", player);
        for (int lesson = 0; lesson < player.menu().items().size(); lesson++) {
            shoot("lesson", player.request(new Request.ChooseItem(lesson)));
            while (!(player.screen().content() instanceof MenuModel)) {
                shoot("lesson", player.pass(1_000));
            }
        }
        player = inFirstBite().fromPauseMenu(Choice.HOME).openDaily().tap(Button.MENU);
        shoot("a daily's result", player.win());
        shoot("a won day", player.tap(Button.A).choose(Choice.CALENDAR));
        shootMenu("dailies", player.tap(Button.B).choose(Choice.DAILY));
        shootMenu("languages", inFirstBite().fromPauseMenu(Choice.SETTINGS).choose(Choice.LANGUAGE));
        shoot(
                "a visitor's language",
                start(new GameOptions(2, true, 0, 0, true, "", "", Languages.BUILT_IN, null, null), new Disk()));
        player = inLevel("move: slide\nP..\n..E").play("WRD").pass(2_000);
        for (int item = 0; item < 5; item++) {
            shoot("a result's row", player.play("R"));
        }
        shoot("watching par", player.play("LLW").pass(700));
        shoot("a day to come", inFirstBite().request(Bookmark.ofDay(30_000)));
        shoot("asleep", start(Player.options(false, 0, 5), new Disk()).pass(6_000));
    }

    void edit() {
        Player maker = Player.inEditor(folder, width, height);
        maker.device.dimWalls = dim;
        shoot("a new level", maker.pass(20));
        shoot("walls, and the cursor between blinks", maker.play("UWUWRW").pass(400));
        take(maker, "SHARK").play("DDDDWLLD");
        shoot("laying a route", maker);
        shoot("par", maker.play("W").pass(800));
        shoot("an idle shark", maker.pass(2_000));
        shoot("the idle shark pointed at", maker.pass(2_200));
        shoot("a flaw", take(maker, "GATE").play("RRRW").pass(800));
        shoot("no way", take(maker.tap(Button.B), "WALL").play("UUUWRUWDDW").pass(800));
        shoot("saved", maker.fromPauseMenu(Choice.SAVE_LEVEL));
        shoot("size", maker.fromPauseMenu(Choice.RESIZE).play("LU"));
        shoot("name", maker.play("W").fromPauseMenu(Choice.NAME).play("UWUU"));
        maker.tap(Button.MENU).fromPauseMenu(Choice.RULES);
        shoot("a rule, off", maker);
        shoot("a rule, on", maker.play("W"));
        shootCross("tools", maker.tap(Button.B).tap(Button.MENU));
        for (Choice group : List.of(Choice.ACTORS, Choice.SCENERY, Choice.FILE, Choice.MORE_TOOLS)) {
            shootMenu("tools: " + group, maker.choose(group));
            maker.tap(Button.B);
        }
        shoot("the list", maker.choose(Choice.LIST));
        shoot("the list, showing the board", maker.pass(9_000));
    }

    private void firstMinute() {
        Disk disk = new Disk();
        disk.full = true;
        Player player = start(Player.options(null), disk);
        shoot("title", player);
        shootSlides("first level", player.tap(Button.A));
        shoot("not saved", player.win());
        shoot("result: stars", player.tap(Button.A).pass(1_000));
        shoot("result: later", player.pass(2_700));
        shoot("result: last", player.pass(2_700));
    }

    private void menus() {
        Disk disk = new Disk();
        disk.given(progress -> progress.recordWin("shark-1", new Win(2, 9, false)));
        disk.given(progress -> progress.endless(new EndlessRun(1, 4)));
        Player player = start(Player.options(null), disk).tap(Button.A);
        shootMenu("home", player);
        shoot("map", player.choose(Choice.MAP));
        shoot("map: a won level", player.play("L"));
        shoot("map: another world", player.play("DDDDRRRR"));
        shootMenu("endless", player.tap(Button.B).choose(Choice.ENDLESS));
        shootMenu("settings", player.tap(Button.B).choose(Choice.SETTINGS));
        shoot("brightness", player.choose(Choice.BRIGHTNESS).tap(Button.UP));
        shootMenu("erase", player.tap(Button.B).choose(Choice.ERASE));
        player.tap(Button.B).tap(Button.B).choose(Choice.ENTER_CODE);
        shoot("code entry", player.play("UUWD"));
        shoot("code entry: sixth digit", player.play("RRRR"));
        shoot("code entry: long", player.play("R"));
        shoot("bad code", player.play("LW"));
        shootSlides("daily", player.tap(Button.A).tap(Button.B).openDaily());
        shootCross("pause", player.tap(Button.MENU));
        shootMenu("more", player.choose(Choice.MORE));
        player.request(new Request.OpenStage("shark-4")).tap(Button.B).play("W");
        shoot("map: half played", player.fromPauseMenu(Choice.MAP));
    }

    private void board() {
        Player player = start(Player.options(LevelFile.parse("test", Player.CROWD)), new Disk());
        shootSlides("crowd", player);
        for (int beat = 0; beat < 6; beat++) {
            shoot("idle " + beat, player.pass(180));
        }
        shoot("peek", player.hold(Button.MENU).pass(400));
        for (int enemy = 1; enemy <= 4; enemy++) {
            shoot("peek: enemy " + enemy, player.pass(1_080));
        }
        shoot("bump", player.release(Button.MENU).hold(Button.DOWN));
        shoot("hint card", player.release(Button.DOWN).fromPauseMenu(Choice.HINT));
        player = inFirstBite();
        shoot("moving", player.hold(Button.UP).pass(60));
        player.release(Button.UP).fromPauseMenu(Choice.HINT).pass(1_000);
        for (int beat = 0; beat < 4; beat++) {
            shoot("hint " + beat, player.pass(180));
        }
        player.fromPauseMenu(Choice.PLAN_MODE).play("DD").holdFor(Button.A, 400).play("R");
        shoot("plan", player.pass(200));
        shoot("plan: later", player.pass(360));
    }

    private void sharedCells() {
        Player player = inLevel(STACK_ON_EXIT);
        shoot("gate shut", player);
        shoot("gate open, zombies stacked", player.play("R").pass(500));
        shoot("wait", player.hold(Button.A));
        shoot("zombies on the exit", player.release(Button.A).pass(500));
        shoot("zombies on the exit: later", player.pass(720));
    }

    private void endings() {
        Player player = inFirstBite().play("LL");
        shoot("caught", player.pass(500));
        shoot("caught: card", player.pass(800));
        shoot("caught: undo", player.pass(900));
        shootMenu("lost", player.fromPauseMenu(Choice.HINT));
        shoot("won", inFirstBite().play("UDWLULL").pass(400));
        player = inLevel("P......\n######.\n.......\nE######")
                .play("RRRRRRDDLLLLLLD")
                .pass(1_500);
        for (int part = 0; part < 3; part++) {
            shoot("long result " + part, player.pass(part == 0 ? 0 : 1_200));
        }

        FakeHandheld device = panel();
        GameOptions options = Player.options(LevelFile.parse("test", Player.FIRST_BITE));
        player = new Player(device, options, new Disk().services(new LateWorkers(Job.Lane.SEARCHING)));
        shoot("waiting", player.pass(3_000).fromPauseMenu(Choice.HINT).pass(500));
    }

    private void lessons() {
        for (String stage : List.of(
                "shark-2", "shark-3", "zombie-1", "zombie-7", "zombie-9", "slide-1", "grab-1", "hungry-1", "gate-1")) {
            Disk disk = new Disk();
            Campaign.worlds().stream()
                    .flatMap(each -> each.stages().stream().map(Stage::id))
                    .takeWhile(id -> !id.equals(stage))
                    .forEach(id -> disk.given(progress -> progress.recordWin(id, new Win(3, 9, false))));
            shootSlides(stage, start(Player.options(null), disk).tap(Button.A).choose(Choice.PLAY_ON));
        }
    }

    private void ownLevel(String packName, String levelName, String author) throws IOException {
        Disk disk = new Disk(folder);
        List.of("shark-1", "shark-2", "shark-3")
                .forEach(id -> disk.given(progress -> progress.recordWin(id, new Win(3, 9, false))));
        Path pack = Files.createDirectory(folder.resolve(packName));
        Files.writeString(pack.resolve("1.level"), "name: " + levelName + "\nauthor: " + author + "\nP..E");
        Player player = start(Player.options(false, 0, 0), disk);
        player.tap(Button.A).choose(Choice.MAP).play("UD");
        shoot("pack", player);
        shoot("pack: later", player.pass(2_000));
        shootSlides("own level", player.tap(Button.A));
    }

    private void walls() {
        FakeHandheld device = panel();
        device.wallChoice = WallChoice.AT_FIRST_START;
        Player player = new Player(device, Player.options(null), new Disk().services());
        shoot("walls: card", player.pass(1_400));
        shoot("walls: board", player.pass(1_000));
        shoot("walls: the other way", player.tap(Button.RIGHT).pass(2_000));
    }

    private void comingBack() {
        Disk disk = new Disk();
        disk.given(progress -> {
            List.of(1, 2, 3, 5, 9, 10, 11, 12, 20)
                    .forEach(back ->
                            progress.recordWin("code-" + PuzzleCode.daily(20_000 - back), new Win(3, 9, false)));
            Campaign.worlds().stream()
                    .flatMap(world -> world.stages().stream())
                    .forEach(stage -> progress.recordWin(stage.id(), new Win(3, 9, true)));
        });
        Player player = start(Player.options(null), disk).tap(Button.A);
        shoot("calendar", player.choose(Choice.CALENDAR));
        shoot("calendar: later", player.pass(3_300));
        shoot("a pearl on the map", player.tap(Button.B).choose(Choice.MAP));
        player.request(new Request.OpenStage("deep-9")).tap(Button.B).win();
        shoot("a pearl", player.pass(600));
        shoot("surfacing", player.tap(Button.A).pass(1_400));
        shoot("sunrise", player.pass(4_400));
    }

    private void unattended() {
        Disk disk = new Disk();
        disk.given(progress -> progress.dayScores(progress.dayScores().with(20_000, 12)));
        Player player = start(Player.options(true, 60, 300), disk);
        shootMenu("kiosk", player.tap(Button.A).tap(Button.A).play("W").fromPauseMenu(Choice.MORE));
        shoot("countdown", player.pass(51_500));
        shoot("countdown: later", player.pass(1_000));
        shoot("attract: title", player.pass(8_500));
        shoot("attract: best", player.pass(4_500));
        shoot("attract: place", player.pass(2_000));
        shoot("attract: solver", player.pass(3_500));
        player.device.batteryLow = true;
        shoot("battery", player.pass(4_000));
    }

    private Player start(GameOptions options, Disk disk) {
        return new Player(panel(), options, disk.services());
    }

    private FakeHandheld panel() {
        FakeHandheld device = new FakeHandheld(width, height);
        device.dimWalls = dim;
        return device;
    }

    private Player inLevel(String text) {
        return start(Player.options(LevelFile.parse("test", text)), new Disk()).pass(3_000);
    }

    private Player inFirstBite() {
        return inLevel(Player.FIRST_BITE);
    }

    private void shoot(String name, Player player) {
        stop.accept(name, player);
    }

    /** One picture a second, up to and including the board that the slides lead to. */
    private void shootSlides(String name, Player player) {
        for (int second = 0; !(player.screen() instanceof PlayScreen); second++) {
            assertThat(second * 1_000).isLessThan(LONGEST_SHOW_MILLIS);
            shoot(name + " " + second, player.pass(300));
            player.pass(700);
        }
        shoot(name + ": board", player);
    }

    private void shootCross(String name, Player player) {
        shoot(name, player);
        shoot(name + ": first card", player.pass(2_700));
        shoot(name + ": second card", player.pass(1_500));
    }

    private void shootMenu(String name, Player player) {
        for (int item = 1; item <= player.menu().items().size(); item++) {
            shoot(name + " " + item, player);
            player.tap(Button.RIGHT);
        }
    }
}
