package deadwater.game.screens.menu;

import deadwater.base.device.Shades;
import deadwater.base.device.Speaker;
import deadwater.game.model.MapWorld;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SavedGame;
import deadwater.game.progress.Win;
import deadwater.game.screens.Destination;
import deadwater.game.screens.WaitScreen;
import deadwater.game.session.Catalog;
import deadwater.game.session.Place;
import deadwater.game.session.WorldProgress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The way into the map. */
public record MapMenus(
        Catalog catalog, WorldProgress worldProgress, Progress progress, Speaker speaker, Supplier<Shades> shades) {
    /** Looks at the data folder first, so that a level which was just put there is on the map. */
    public Destination worlds(Destination back) {
        return WaitScreen.until(catalog.readAgain()::isDone, () -> new MapScreen(this, back), back);
    }

    /** The level that is open, or else the one at which the player stopped. */
    Optional<Place> start() {
        return Optional.ofNullable(progress.game())
                .flatMap(game -> worldProgress.placeOfPuzzle(game.id()))
                .or(worldProgress::whereStopped);
    }

    List<MapWorld> map() {
        Set<String> begun = progress.games().stream()
                .filter(game -> !game.letters().isEmpty())
                .map(SavedGame::id)
                .collect(Collectors.toSet());
        return worldProgress.worlds().stream()
                .map(world -> new MapWorld(
                        world.id(),
                        world.title(),
                        Place.allIn(world).stream()
                                .map(place -> entry(place, begun))
                                .toList()))
                .toList();
    }

    private MapWorld.MapLevel entry(Place place, Set<String> begun) {
        String id = place.stage().puzzleId();
        Win win = progress.win(id);
        return new MapWorld.MapLevel(
                place.stage(),
                place.number(),
                win == null ? 0 : win.stars(),
                win != null && win.hasPearl(),
                win == null ? 0 : win.turns(),
                begun.contains(id));
    }
}
