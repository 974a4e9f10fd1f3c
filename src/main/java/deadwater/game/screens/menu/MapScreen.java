package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.session.Place;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.rules.Move;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;

/** Every level, and all are open. Left and right go by a level, up and down by a world, and A plays. */
final class MapScreen implements Screen {
    private final MapMenus source;
    private final Destination back;
    private final List<MenuItem> nested = new ArrayList<>();
    private List<World> worlds = List.of();
    private List<MapWorld> map = List.of();
    private List<MenuItem> items = List.of();
    private Place cursor;
    private int row;
    private boolean hasMoved;
    // A script that has chosen a world leaves it with B, and is still on the map.
    private boolean isInWorld;
    private MenuModel model = new MenuModel("", items, 0, map);
    private String word = "";

    MapScreen(MapMenus source, Destination back) {
        this.source = source;
        this.back = back;
        cursor = source.start()
                .orElseGet(() -> new Place(source.worldProgress().worlds().get(0), 0));
    }

    @Override
    public void enter(long now) {
        // Levels may have been taken in since the map opened.
        worlds = source.worldProgress().worlds();
        map = source.map();
        nested.clear();
        worlds.forEach(world -> nested.add(item(world)));
        for (int i = 0; i < worlds.size(); i++) {
            if (isNumbered(i)) {
                nested.addAll(itemsOf(i));
            }
        }
        moveToWorld(
                Math.max(
                        0,
                        worlds.stream()
                                .map(World::id)
                                .toList()
                                .indexOf(cursor.world().id())),
                cursor.index());
    }

    /** Whether the numbers of a world's levels tell the world too, as 5-5 does. */
    private boolean isNumbered(int world) {
        return map.get(world).levels().get(0).number().contains("-");
    }

    private static MenuItem item(World world) {
        Icon icon = Icon.ofWorld(world.id());
        return new MenuItem(Choice.WORLD, world.id(), icon, world.name(), world.title(), "", 0);
    }

    private List<MenuItem> itemsOf(int world) {
        return Place.allIn(worlds.get(world)).stream()
                .map(place -> item(place.title(), map.get(world).levels().get(place.index())))
                .toList();
    }

    private static MenuItem item(String title, MapLevel level) {
        Text result = level.pearl() ? Text.MAP_LEVEL_PEARL : Text.MAP_LEVEL_WON;
        Text state = level.halfPlayed() ? Text.MAP_LEVEL_BEGUN : level.bestTurns() == 0 ? Text.MAP_LEVEL : result;
        Icon icon = level.pearl() ? Icon.PEARL : Icon.LEVELS;
        String caption = state.with(title, level.bestTurns());
        return new MenuItem(Choice.STAGE, level.stage().id(), icon, level.number(), title, caption, level.stars());
    }

    private void moveToWorld(int world, int level) {
        // Above the first world is the campaign's last, so that no number of packs lengthens the way to a level.
        row = world < 0 ? source.worldProgress().mainWorlds().size() - 1 : world % worlds.size();
        items = itemsOf(row);
        moveTo(Math.min(level, items.size() - 1), Text.MAP_WORLD_FIRST_LED);
    }

    /** Outside the campaign the LEDs scroll the world's name and the level's number, with the one that is new first. */
    private void moveTo(int level, Text order) {
        cursor = new Place(worlds.get(row), level);
        model = new MenuModel(cursor.world().title(), items, level, map, List.copyOf(nested), null);
        String name = cursor.world().word();
        word = isNumbered(row)
                ? cursor.number()
                : order.with(Font.canWrite(name) ? name : "#" + (row + 1), cursor.number());
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A)) {
            return play();
        }
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            step(move);
            hasMoved = true;
            source.speaker().play(Sound.STEP);
        }
        if (presses.wantsBack() && isInWorld) {
            isInWorld = hasMoved = false;
            return Go.NOWHERE;
        }
        return presses.wantsBack() ? back : Go.NOWHERE;
    }

    private void step(Move move) {
        int level = cursor.index() + move.columnStep();
        if (move.rowStep() != 0) {
            moveToWorld(row + move.rowStep(), level);
        } else if (level < 0 || level == items.size()) {
            moveToWorld(row + move.columnStep(), level < 0 ? Integer.MAX_VALUE : 0);
        } else {
            moveTo(level, Text.MAP_LEVEL_FIRST_LED);
        }
    }

    private Destination play() {
        source.speaker().play(Sound.SELECT);
        return new Destination.OpenPuzzle(cursor.puzzle());
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.BrowseTo item) {
            moveTo(Math.floorMod(item.index(), items.size()), Text.MAP_LEVEL_FIRST_LED);
        }
        if (request instanceof Request.ChooseItem item && item.index() >= 0) {
            return choose(item.index());
        }
        return Go.NOWHERE;
    }

    private Destination choose(int index) {
        // A script names a world first, and a pack may be called by a number, as its levels are.
        int namesake = index < items.size() && !hasMoved
                ? worlds.stream()
                        .map(World::name)
                        .toList()
                        .indexOf(items.get(index).word())
                : -1;
        int place = namesake >= 0 ? namesake : index - items.size();
        hasMoved = true;
        WorldProgress progress = source.worldProgress();
        if (place < 0) {
            moveTo(index, Text.MAP_LEVEL_FIRST_LED);
            return play();
        }
        if (place < worlds.size()) {
            isInWorld = true;
            moveToWorld(
                    place,
                    progress.unfinished(List.of(worlds.get(place)))
                            .map(Place::index)
                            .orElse(0));
        } else if (place < nested.size()) {
            cursor = progress.placeOf(nested.get(place).id()).orElse(cursor);
            return play();
        }
        return Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        MapPainter.draw(canvas, source.shades().get(), model, row, word, beat);
    }

    @Override
    public OnShow onShow() {
        Stage stage = cursor.stage();
        return new OnShow.Viewed(model.chosenItem().label(), () -> LevelFile.format(stage.level()));
    }

    @Override
    public MenuModel content() {
        return model;
    }

    @Override
    public String caption() {
        return model.chosenItem().caption();
    }

    @Override
    public List<Prompt> prompts() {
        return MenuScreen.LIST_PROMPTS;
    }
}
