package deadwater.game.screens.editor;

import deadwater.base.text.Text;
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

/** The editor's menus. The tools are a cross of four short lists, with trying the level out in the middle. */
record ToolMenus(EditorScreens screens) {
    Screen tools() {
        return new MenuScreen(Text.EDITOR_TOOLS.get(), screens.settings(), screens.board(), menu -> {
            menu.showAsCross(Text.EDITOR_TOOLS_LED.get(), "");
            menu.add(Choice.TRY_OUT.item(), screens::tryOut);
            menu.addGroup(
                    Choice.ACTORS, group -> addPieces(group, Piece.SHARK, Piece.ZOMBIE, Piece.PLAYER, Piece.EXIT));
            menu.addGroup(Choice.SCENERY, group -> addPieces(group, Piece.WALL, Piece.WATER, Piece.PLATE, Piece.GATE));
            menu.addGroup(Choice.FILE, this::addFileTools);
            menu.addGroup(Choice.MORE_TOOLS, this::addOtherTools);
        });
    }

    private void addPieces(MenuScreen menu, Piece... pieces) {
        for (Piece piece : pieces) {
            menu.add(item(piece), () -> after(() -> screens.editor().choose(piece)));
        }
    }

    private void addFileTools(MenuScreen menu) {
        menu.add(Choice.SAVE_LEVEL.item(), () -> after(screens.workspace()::save));
        menu.add(Choice.LIST.item(), new LevelLists(screens)::all);
        // It is the furthest from Save, so that no slip puts a blank board in the place of the level.
        menu.add(Choice.NEW_LEVEL.item(), () -> after(screens.workspace()::newLevel));
        menu.add(Choice.HOME.item().captioned(Text.EDITOR_LEAVE_HELP.get()), screens::leave);
    }

    private void addOtherTools(MenuScreen menu) {
        menu.add(Choice.RULES.item(), this::rules);
        menu.add(Choice.RESIZE.item(), () -> new SizeScreen(screens));
        menu.add(Choice.NAME.item(), () -> new SpellingScreen(screens, LevelLabel.NAME));
        menu.add(Choice.AUTHOR.item(), () -> new SpellingScreen(screens, LevelLabel.AUTHOR));
        menu.add(Choice.LAB.item(), screens::lab);
        menu.add(Choice.REDO.item(), () -> after(screens.editor()::redo));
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

        return new MenuItem(Choice.PIECE, piece.name(), icon, piece.word(), piece.label(), piece.meaning());
    }

    private Screen rules() {
        Editor editor = screens.editor();
        return new MenuScreen(Text.EDITOR_RULES.get(), screens.settings(), screens.board(), menu -> {
            for (Rule rule : Rule.values()) {
                menu.add(item(rule, rule.isOn(editor.draft().rules())), () -> {
                    editor.switchRule(rule);
                    return menu;
                });
            }
        });
    }

    // The card shows whether the rule is on. A panel with no room for words has the icon alone, so that must say it
    // too.
    private static MenuItem item(Rule rule, boolean on) {
        Icon icon = switch (rule) {
            case SLIDE -> on ? Icon.SLIDE : Icon.DIVER;
            case GRAB -> on ? Icon.GRAB : Icon.ZOMBIE;
            case HUNGRY -> on ? Icon.HUNGRY : Icon.SHARK;
        };
        Text word = switch (rule) {
            case SLIDE -> on ? Text.RULE_SLIDE_ON_LED : Text.RULE_SLIDE_OFF_LED;
            case GRAB -> on ? Text.RULE_GRAB_ON_LED : Text.RULE_GRAB_OFF_LED;
            case HUNGRY -> on ? Text.RULE_HUNGRY_ON_LED : Text.RULE_HUNGRY_OFF_LED;
        };
        String label = (on ? Text.RULE_ON : Text.RULE_OFF).with(rule.label());
        String caption = (on ? Text.RULE_ON_HELP : Text.RULE_OFF_HELP).with(rule.label(), rule.meaning());
        return new MenuItem(Choice.RULE, rule.name(), icon, word, label, caption);
    }
}
