package deadwater.game.screens.menu;

import deadwater.base.device.Clock;
import deadwater.base.device.Power;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Frontend;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.DayTable;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Place;
import deadwater.game.session.Players;
import deadwater.game.session.Playthrough;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Icon;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/**
 * The home menu and the pause menu.
 *
 * @param lessons makes the menu of lessons, given the way back
 */
public record MainMenus(
        Players players,
        Playthrough playthrough,
        Painters painters,
        MapMenus map,
        UnaryOperator<Destination> lessons,
        BooleanSupplier isLosingWork,
        Clock clock,
        SettingsMenu settings,
        Power power,
        Frontend frontend) {
    private static final int CODE_MILLIS = 30_000;
    private static final int WARNING_MILLIS = 4_000;

    public MenuScreen home() {
        return new MenuScreen(Text.MENU_HOME_TITLE.get(), painters.settings(), Go.OUT_OF_HOME, menu -> {
            boolean offersAll = !map.worldProgress().hasPlaylist();
            menu.add(playOn(), () -> Go.PLAY_ON);
            if (offersAll) {
                generated().addDaily(menu);
            }
            menu.add(Choice.MAP.item(), () -> map.worlds(menu));
            addEditorOrNewPlayer(menu, Choice.EDITOR, Destination.OpenEditor.AS_LEFT);
            if (offersAll) {
                generated().addEndlessAndCode(menu);
            }
            players.bestOn(clock.epochDay())
                    .ifPresent(stars -> menu.add(Choice.BEST.item(), () -> show(DayTable.slides(stars), menu)));
            addHelpSettingsAndPower(menu);
        });
    }

    private GeneratedMenus generated() {
        return new GeneratedMenus(
                players.progress(),
                playthrough,
                painters.settings(),
                clock,
                frontend.canShare() && players.ownsDevice());
    }

    private MenuItem playOn() {
        MenuItem item = Choice.PLAY_ON.item();
        return whereStopped()
                .map(puzzle -> item.withDetail(puzzle.title())
                        .captioned(Text.MENU_PLAY_ON_AT.with(puzzle.title()))
                        .withBoard(LevelFile.format(puzzle.level())))
                .orElse(item);
    }

    /** The puzzle that {@link Go#PLAY_ON} leads to. */
    private Optional<Puzzle> whereStopped() {
        WorldProgress worlds = map.worldProgress();
        Optional<Puzzle> begun = playthrough.isUnderWay()
                ? Optional.ofNullable(playthrough.session()).map(Session::puzzle)
                : Optional.ofNullable(players.progress().game())
                        .map(game -> worlds.puzzleOf(
                                game, () -> generated().dailies().today()));
        return begun.filter(puzzle -> !playthrough.isBetweenRounds())
                .or(() -> worlds.whereStopped().map(Place::puzzle));
    }

    public Screen pause(Puzzle puzzle) {
        Session session = Objects.requireNonNull(playthrough.session());
        return new MenuScreen(puzzle.title(), painters.settings(), Go.BOARD, menu -> {
            showScore(menu, session);
            menu.add(Choice.RESUME, Go.BOARD);
            menu.add(Choice.HINT, Go.HINT);
            menu.add(Choice.RESTART, Go.RESTART);
            menu.add(Choice.HOME, Go.HOME);
            menu.addGroup(Choice.MORE, more -> addMore(more, session));
            menu.nest(this::addHelpSettingsAndPower);
        });
    }

    private static void showScore(MenuScreen menu, Session session) {
        int turns = session.turns();
        int par = session.par();
        // The search for par may still be going on.
        menu.refreshWhen(() -> session.par() != par);
        menu.showAsCross(
                Text.PAUSE_SCORE_LED.with(turns, par == 0 ? "?" : par),
                (par == 0 ? Text.PAUSE_TURNS : Text.PAUSE_SCORE).with(turns, par));
    }

    private void addMore(MenuScreen menu, Session session) {
        Puzzle puzzle = session.puzzle();
        PuzzleCode code = puzzle.code();
        menu.add(Choice.MAP.item(), () -> map.worlds(menu));
        // Where the date is known, the next daily is tomorrow's.
        if (puzzle.canBeSkipped() && !(puzzle.kind() == Puzzle.PuzzleKind.DAILY && clock.knowsDate())) {
            // Any other level keeps its moves for later.
            boolean losesMoves = puzzle.kind() == Puzzle.PuzzleKind.ENDLESS && session.hasMoves();
            menu.add(
                    Choice.SKIP.item(),
                    () -> losesMoves
                            ? menu.question(Choice.SKIP, Text.ENDLESS_SKIP_CONFIRM, () -> skip(puzzle))
                            : skip(puzzle));
        }
        menu.add((playthrough.isPlanMode() ? Choice.STEP_MODE : Choice.PLAN_MODE).item(), () -> {
            playthrough.switchMode();
            return Go.BOARD;
        });
        menu.add(Choice.LAB, Go.LAB);
        if (code != null) {
            menu.add(Choice.SHOW_CODE.item(), () -> show(List.of(Slide.code(code, CODE_MILLIS)), menu));
        }
        addEditorOrNewPlayer(
                menu, Choice.EDIT_COPY, new Destination.OpenEditor(workspace -> workspace.openCopy(puzzle.level())));
    }

    private Destination skip(Puzzle puzzle) {
        playthrough.skip(puzzle);
        return new Destination.After(puzzle);
    }

    private void addEditorOrNewPlayer(MenuScreen menu, Choice choice, Destination.OpenEditor edit) {
        if (players.ownsDevice()) {
            menu.add(choice, edit);
        } else {
            menu.addConfirmed(Choice.NEW_PLAYER, Text.MENU_NEW_PLAYER_CONFIRM, Go.NEXT_VISITOR);
        }
    }

    private void addHelpSettingsAndPower(MenuScreen menu) {
        menu.add(Choice.LESSONS.item(), () -> lessons.apply(menu));
        menu.add(Choice.SETTINGS.item(), () -> settings.open(menu));
        if (players.ownsDevice() && power.hasSwitch()) {
            menu.add(Choice.POWER_OFF.item(), () -> switchingOff(menu));
        }
    }

    private Screen switchingOff(MenuScreen menu) {
        if (!isLosingWork.getAsBoolean()) {
            return menu.question(Choice.POWER_OFF, Text.MENU_POWER_OFF_CONFIRM, () -> Go.POWER_OFF);
        }
        Slide warning = Slide.card(WARNING_MILLIS, Icon.UNSAVED, Text.UNSAVED_WORK_LED.get(), Text.UNSAVED_WORK.get());
        return show(List.of(warning), menu.question(Choice.POWER_OFF, Text.MENU_POWER_OFF_LOSING, () -> Go.POWER_OFF));
    }

    private Screen show(List<Slide> slides, MenuScreen back) {
        return new Slideshow(slides, painters.tempo(), back);
    }
}
