package deadwater.game.screens.menu;

import deadwater.base.device.Speaker;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.game.screens.WaitScreen;
import deadwater.game.session.Catalog;
import deadwater.game.session.Place;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Icon;
import deadwater.rules.campaign.World;
import java.util.List;

/** Choosing a world, and then a level in it. Every level is open. Each menu opens on what the player has yet to finish. */
public record MapMenus(Catalog catalog, WorldProgress worldProgress, Progress progress, Speaker speaker) {
    /** Looks at the data folder first, so that a level which was just put there is on the map. */
    public Destination worlds(Destination back) {
        return WaitScreen.until(catalog.readAgain()::isDone, () -> worldMenu(back), back);
    }

    private Screen worldMenu(Destination back) {
        List<World> worlds = worldProgress.worlds();
        return new MenuScreen(Text.MAP_TITLE.get(), speaker, back, menu -> {
                    menu.showMap(map());
                    worldProgress.worlds().forEach(world -> addWorld(menu, world));
                })
                .startingAt(worldProgress
                        .unfinished(worlds)
                        .map(next -> worlds.indexOf(next.world()))
                        .orElse(0));
    }

    private void addWorld(MenuScreen menu, World world) {
        String name = world.title();
        String caption = Text.MAP_WORLD.with(
                name,
                worldProgress.stars(world),
                Win.MOST_STARS * world.stages().size());
        menu.add(
                new MenuItem(Choice.WORLD, world.id(), Icon.ofWorld(world.id()), world.word(), name, caption, 0),
                () -> stages(world, menu));
    }

    private Screen stages(World world, Destination back) {
        return new MenuScreen(world.title(), speaker, back, menu -> {
                    menu.showMap(map());
                    Place.allIn(asItIsNow(world)).forEach(place -> addStage(menu, place));
                })
                .startingAt(worldProgress
                        .unfinished(List.of(world))
                        .map(Place::index)
                        .orElse(0));
    }

    /** Levels may have been taken in since the menu opened. */
    private World asItIsNow(World world) {
        return worldProgress.worlds().stream()
                .filter(now -> now.id().equals(world.id()))
                .findFirst()
                .orElse(world);
    }

    private void addStage(MenuScreen menu, Place place) {
        MapWorld.MapLevel entry = entry(place);
        String title = place.title();
        Text result = entry.pearl() ? Text.MAP_LEVEL_PEARL : Text.MAP_LEVEL_WON;
        String caption = (entry.bestTurns() == 0 ? Text.MAP_LEVEL : result).with(title, entry.bestTurns());
        menu.add(
                new MenuItem(
                        Choice.STAGE,
                        place.stage().id(),
                        entry.pearl() ? Icon.PEARL : Icon.LEVELS,
                        place.number(),
                        title,
                        caption,
                        entry.stars()),
                () -> new Destination.OpenPuzzle(place.puzzle()));
    }

    private List<MapWorld> map() {
        return worldProgress.worlds().stream()
                .map(world -> new MapWorld(
                        world.id(),
                        world.title(),
                        Place.allIn(world).stream().map(this::entry).toList()))
                .toList();
    }

    private MapWorld.MapLevel entry(Place place) {
        Win win = progress.win(place.stage().puzzleId());
        return new MapWorld.MapLevel(
                place.stage(),
                place.number(),
                win == null ? 0 : win.stars(),
                win != null && win.hasPearl(),
                win == null ? 0 : win.turns());
    }
}
