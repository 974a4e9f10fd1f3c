package deadwater.hosts.desktop;

import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.art.Icon;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import java.util.Arrays;
import java.util.List;

/** Screens for the tests of what draws them. */
public final class ScreenCopies {
    private ScreenCopies() {}

    public static ScreenCopy of(Content content, Prompt... prompts) {
        return new ScreenCopy(content, "A caption", List.of(prompts), null);
    }

    public static ScreenCopy playing(String level) {
        List<Prompt> prompts = List.of(
                new Prompt(Input.PAD, Text.PROMPT_MOVE),
                new Prompt(Input.A, Text.PROMPT_WAIT),
                new Prompt(Input.B, Text.PROMPT_UNDO),
                new Prompt(Input.HOLD_MENU, Text.PROMPT_PEEK));
        return new ScreenCopy(Content.Plain.BOARD, "A caption", prompts, Boards.after(level, ""));
    }

    public static ScreenCopy menu(int chosen, Choice... choices) {
        return of(
                new MenuModel("A menu", Arrays.stream(choices).map(Choice::item).toList(), chosen, List.of()));
    }

    /** The campaign, with two stars on the first level of each world. */
    public static List<MapWorld> campaign() {
        return Campaign.worlds().stream()
                .map(world -> world(world.id(), world.name(), world.stages()))
                .toList();
    }

    public static MapWorld world(String id, String name, List<Stage> stages) {
        return new MapWorld(
                id,
                name,
                stages.stream()
                        .map(stage ->
                                new MapWorld.MapLevel(stage, "1-1", stage == stages.get(0) ? 2 : 0, false, 0, false))
                        .toList());
    }

    /** The menu of these worlds. */
    public static ScreenCopy map(List<MapWorld> worlds, int chosen) {
        List<MenuItem> items = worlds.stream()
                .map(world -> new MenuItem(Choice.WORLD, world.id(), Icon.LEVELS, "", world.name(), "", 0))
                .toList();
        return of(new MenuModel("Worlds", items, chosen, worlds));
    }
}
