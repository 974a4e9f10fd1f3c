package deadwater.gui.art;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Level;
import deadwater.rules.campaign.PuzzleIds;
import java.util.Arrays;
import java.util.Locale;

/**
 * The look of a world: its water, its walls and the background of the board. Those of the campaign are named after their
 * worlds. The actors, plates and gates look the same in all of them.
 */
@SuppressWarnings("ImmutableEnumChecker") // The walls and the horizons are static methods.
public enum Scenery {
    /** For every level that is not in the campaign. */
    OPEN_SEA(0x11688c, 0x08264a, 0x33475a, WallArt::rock, HorizonArt::sunlight),
    SHARK(0x0f7890, 0x08384f, 0x7d6a55, WallArt::coral, HorizonArt::reef),
    ZOMBIE(0x24564d, 0x0a1f22, 0x566260, WallArt::tombstone, HorizonArt::kelp),
    BOTH(0x285d78, 0x14202c, 0x6b4c30, WallArt::crate, HorizonArt::wreck),
    SLIDE(0x27608f, 0x142c58, 0x4a6791, WallArt::snowyRock, HorizonArt::icicles),
    GRAB(0x35306b, 0x110e2a, 0x23405a, WallArt::urchin, HorizonArt::tentacles),
    HUNGRY(0x5c3640, 0x1c1020, 0x8f8674, WallArt::tooth, HorizonArt::bones),
    CROWD(0x1c5596, 0x0a1a44, 0x5a4634, WallArt::barrel, HorizonArt::shoal),
    GATE(0x2c6668, 0x112830, 0x6f6c52, WallArt::masonry, HorizonArt::columns),
    MIX(0x26303f, 0x48200f, 0x57505a, WallArt::basalt, HorizonArt::vents),
    DEEP(0x0a1a33, 0x02040c, 0x263252, WallArt::crystal, HorizonArt::glimmers);

    /** Draws a wall, one unit across about the origin. Walls of different varieties may differ a little. */
    interface Wall {
        void draw(Pen pen, Colour colour, int variety);
    }

    /** Draws on water of this size. */
    interface Horizon {
        void draw(Pen pen, double width, double height);
    }

    private final Colour shallows;
    private final Colour depths;
    private final Colour stone;
    private final Wall wall;
    private final Horizon horizon;

    Scenery(int shallows, int depths, int stone, Wall wall, Horizon horizon) {
        this.shallows = new Colour(shallows);
        this.depths = new Colour(depths);
        this.stone = new Colour(stone);
        this.wall = wall;
        this.horizon = horizon;
    }

    /** A campaign level keeps its world's look, even when it is opened from a file or a link. */
    public static Scenery of(Level level) {
        String id = PuzzleIds.of(level);
        return ofWorld(id.substring(0, Math.max(0, id.indexOf('-'))));
    }

    public static Scenery ofWorld(String id) {
        return Arrays.stream(values())
                .filter(scenery -> id.equals(scenery.name().toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(OPEN_SEA);
    }

    Colour ground() {
        return stone.darker().darker();
    }

    public Colour shallows() {
        return shallows;
    }

    public void drawWall(Pen pen, int variety) {
        wall.draw(pen, stone, variety);
    }

    /** Fills a pane with water, and the faint background in it. */
    public void drawWater(Pen pen, double width, double height) {
        Shape tank = new Box(0, 0, width, height);
        pen.fill(new Paint.Vertical(0, shallows, height, depths), tank);
        pen.surface().clipped(tank, () -> horizon.draw(pen, width, height));
    }
}
