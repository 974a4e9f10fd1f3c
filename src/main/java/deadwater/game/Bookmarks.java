package deadwater.game;

import deadwater.game.editor.Edit;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Bookmark.BookmarkKind;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Screen;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.menu.MapMenus;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.session.Catalog;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.game.session.WorldProgress;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes bookmarks, and finds the way back to them. */
record Bookmarks(
        PuzzleRoutes puzzles,
        WorldProgress worldProgress,
        Catalog catalog,
        MapMenus map,
        Supplier<MenuScreen> home,
        boolean ownsDevice) {
    /** The home menu's items that open a screen of their own, and do nothing else. */
    private static final List<Choice> UNDER_HOME =
            List.of(Choice.DAILY, Choice.CALENDAR, Choice.ENDLESS, Choice.ENTER_CODE, Choice.LESSONS, Choice.SETTINGS);

    /** Items that only the editor's list and the menus under it have. */
    private static final List<Choice> OF_THE_LIST = List.of(Choice.LISTED, Choice.CHANGE, Choice.BIN);

    static Bookmark underHome(@Nullable Choice opened) {
        return new Bookmark(BookmarkKind.HOME_MENU, opened != null && UNDER_HOME.contains(opened) ? opened.name() : "");
    }

    /** @param isWhole whether to give the moves of a saved game too */
    static String moves(Session session, boolean isWhole) {
        boolean isWon = session.outcome() == Outcome.WON;
        // An endless run has gone on to its next round.
        if (session.puzzle().isSaved() && (isWon ? session.puzzle().kind() == Puzzle.PuzzleKind.ENDLESS : !isWhole)) {
            return "";
        }
        return (isWon && !session.win().unaided() ? Bookmark.HINTED : "") + Move.spell(session.moves());
    }

    static Bookmark of(Puzzle puzzle) {
        String code = String.valueOf(puzzle.code());
        return switch (puzzle.kind()) {
            case STAGE ->
                puzzle.stageId().isEmpty() ? Bookmark.HOME : new Bookmark(BookmarkKind.STAGE, puzzle.stageId());
            case DAILY -> Bookmark.ofDay(puzzle.day());
            case CODE -> new Bookmark(BookmarkKind.CODE, code);
            case ENDLESS -> new Bookmark(BookmarkKind.ENDLESS, "");
            case GUEST, PRACTICE ->
                puzzle.code() == null
                        ? new Bookmark(BookmarkKind.GUEST_LEVEL, LevelFile.format(puzzle.level()))
                        : new Bookmark(BookmarkKind.GUEST_CODE, code);
        };
    }

    static Bookmark inEditor(Screen screen, boolean isTrial, String level) {
        boolean isList = screen.content() instanceof MenuModel menu
                && menu.items().stream().anyMatch(item -> OF_THE_LIST.contains(item.choice()));
        return new Bookmark(
                isTrial ? BookmarkKind.EDITOR_TRIAL : isList ? BookmarkKind.EDITOR_LIST : BookmarkKind.EDITOR, level);
    }

    Destination follow(Bookmark mark) {
        // A bookmark can leave a trial by another way than its own.
        puzzles.orWayBack(() -> Go.NOWHERE);
        puzzles.recallInNext(mark.moves());
        String name = mark.name();
        return switch (mark.kind()) {
            case HOME -> worldProgress.levelsWon() == 0 ? Go.TITLE : Go.HOME;
            case HOME_MENU ->
                UNDER_HOME.stream()
                        .filter(choice -> choice.name().equals(name))
                        .findFirst()
                        .map(choice -> home.get().follow(choice))
                        .orElse(Go.HOME);
            case MAP -> map.worlds(Go.HOME);
            case STAGE -> stage(name);
            case DAY -> new Destination.OpenDaily(Long.parseLong(name));
            case CODE -> new Destination.OpenCode(PuzzleCode.parse(name));
            case ENDLESS -> Go.ENDLESS;
            case GUEST_CODE -> puzzles.openGuest(PuzzleCode.parse(name));
            case GUEST_LEVEL ->
                puzzles.openBriefly(Puzzle.guest(LevelFile.parse(mark.kind().name(), name), null));
            case EDITOR -> editor(name, null);
            case EDITOR_LIST -> editor(name, Request.Shortcut.LIST_LEVELS);
            case EDITOR_TRIAL -> editor(name, Request.Shortcut.RESTART);
        };
    }

    /** A pack's stage is known only once the data folder has been read. */
    Destination stage(String id) {
        return WaitScreen.until(
                () -> catalog.isRead() || worldProgress.placeOf(id).isPresent(),
                () -> worldProgress
                        .placeOf(id)
                        .map(place -> puzzles.open(place.puzzle()))
                        .orElse(Go.HOME),
                Go.HOME);
    }

    private Destination editor(String level, @Nullable Request then) {
        return ownsDevice ? new Destination.OpenEditor(Edit.returnTo(level), then) : Go.NOWHERE;
    }
}
