package deadwater.game.screens.editor;

import deadwater.game.editor.Editor;
import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Rule;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.leds.art.Icon;
import java.util.Locale;

/** The editor's menus. The tools are a ring, with the pieces to the right of the wall and Play and Save to its left. */
record ToolMenus(EditorScreens screens) {
    Screen tools() {
        return new MenuScreen("Tools", screens.settings(), screens.board(), menu -> {
                    for (Piece piece : Piece.values()) {
                        menu.add(item(piece), () -> after(() -> screens.editor().choose(piece)));
                    }
                    menu.add(Choice.RULES.item(), this::rules);
                    menu.add(Choice.RESIZE.item(), () -> new SizeScreen(screens));
                    menu.add(Choice.NAME.item(), () -> new SpellingScreen(screens, LevelLabel.NAME));
                    menu.add(Choice.AUTHOR.item(), () -> new SpellingScreen(screens, LevelLabel.AUTHOR));
                    menu.add(Choice.LAB.item(), screens::lab);
                    menu.add(Choice.REDO.item(), () -> after(screens.editor()::redo));
                    menu.add(Choice.LIST.item(), new LevelLists(screens)::all);
                    menu.add(Choice.NEW_LEVEL.item(), () -> after(screens.workspace()::startAfresh));
                    menu.add(Choice.HOME.item().captioned("Leave the editor. Your work is kept."), screens::leave);
                    menu.add(Choice.SAVE_LEVEL.item(), () -> after(screens.workspace()::save));
                    menu.add(Choice.TRY_OUT.item(), screens::tryOut);
                })
                .startingAt(screens.editor().inHand().ordinal());
    }

    private Destination after(Runnable action) {
        action.run();
        return screens.board();
    }

    private static MenuItem item(Piece piece) {
        Icon icon = switch (piece) {
            case WALL -> Icon.WALL;
            case WATER -> Icon.RUBBER;
            case SHARK -> Icon.SHARK;
            case ZOMBIE -> Icon.ZOMBIE;
            case PLAYER -> Icon.DIVER;
            case EXIT -> Icon.EXIT;
            case PLATE -> Icon.PLATE;
            case GATE -> Icon.GATE;
        };
        String word = piece.label().split(" ", -1)[0].toUpperCase(Locale.ROOT);
        return new MenuItem(Choice.PIECE, piece.name(), icon, word, piece.label(), piece.meaning(), 0);
    }

    private Screen rules() {
        Editor editor = screens.editor();
        return new MenuScreen("Rules", screens.settings(), screens.board(), menu -> {
            for (Rule rule : Rule.values()) {
                menu.add(item(rule, rule.isOn(editor.draft().rules())), () -> {
                    editor.switchRule(rule);
                    return menu;
                });
            }
        });
    }

    // The card shows how things stand. A panel with no room for words has the icon alone, so that must say it too.
    private static MenuItem item(Rule rule, boolean on) {
        Icon icon = switch (rule) {
            case SLIDE -> on ? Icon.SLIDE : Icon.DIVER;
            case GRAB -> on ? Icon.GRAB : Icon.ZOMBIE;
            case HUNGRY -> on ? Icon.HUNGRY : Icon.SHARK;
        };
        String word = switch (rule) {
            case SLIDE -> on ? "SLIDE" : "WALK";
            case GRAB -> on ? "GRAB" : "BLOCK";
            case HUNGRY -> on ? "HUNGRY" : "FED";
        };
        String state = on ? "on" : "off";
        String caption = rule.label() + " is " + state + ". With it, " + rule.meaning() + ".";
        return new MenuItem(Choice.RULE, rule.name(), icon, word, rule.label() + ": " + state, caption, 0);
    }
}
