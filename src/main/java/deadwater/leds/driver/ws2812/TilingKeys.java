package deadwater.leds.driver.ws2812;

import static deadwater.leds.driver.PanelKeys.CHAIN;
import static deadwater.leds.driver.PanelKeys.LAYOUT;
import static deadwater.leds.driver.PanelKeys.MODULE;
import static deadwater.leds.driver.PanelKeys.SNAKE;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKeys.Size;
import deadwater.leds.driver.ws2812.Strip.LineDirection;
import deadwater.leds.driver.ws2812.Tiling.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Between a {@link Tiling} and the keys that describe one: panel, chain, snake, rotate, layout, tile and tile-order. */
final class TilingKeys {
    static final ConfigKey TILE =
            ConfigKey.of("tile", "none", "WxH", "For a ws2812 panel that is made of several boards: the size of each.");
    static final ConfigKey TILE_ORDER = ConfigKey.of(
            "tile-order",
            "rows",
            "ORDER",
            "rows, or COLUMN,ROW for each tile along the wire, with :DEGREES if it is turned.");

    /** That is 1,024 LEDs, whose picture takes 31 ms to send. */
    private static final int MOST_MODULES = 16;

    private static final int QUARTERS = 4;
    private static final int QUARTER_DEGREES = 90;

    private TilingKeys() {}

    static Tiling read(ConfigValues values) {
        Size panel = PanelKeys.matrixSize(values, MOST_MODULES);
        Size tile = tileSize(values, panel);
        Strip board = new Strip(
                tile.width(),
                tile.height(),
                values.get(CHAIN, "top-left").oneOf(Corner.values()),
                values.get(LAYOUT).oneOf(LineDirection.values()),
                values.get(SNAKE, "yes").yesOrNo());
        ConfigValue order = values.get(TILE_ORDER);
        Tiling tiling = order.isStandard() ? inRows(panel, board) : listed(order, panel, board);
        return tiling.rotated(PanelKeys.quarters(values));
    }

    /**
     * Values for all seven keys that {@link #read} turns into this tiling. There are none unless its tiles are one kind
     * of board, in a grid.
     */
    static Optional<Map<ConfigKey, String>> describe(Tiling tiling) {
        Strip board = tiling.tiles().get(0).strip();
        StringJoiner order = new StringJoiner(" ");
        for (Tile tile : tiling.tiles()) {
            int quarters = 0;
            while (quarters < QUARTERS && !turned(board, quarters).equals(tile.strip())) {
                quarters++;
            }
            boolean inGrid = tile.left() % board.width() == 0 && tile.top() % board.height() == 0;
            if (quarters == QUARTERS || !inGrid || tile.strip().width() != board.width()) {
                return Optional.empty();
            }
            order.add(tile.left() / board.width() + "," + tile.top() / board.height()
                    + (quarters == 0 ? "" : ":" + PanelKeys.degrees(quarters)));
        }
        Size panel = new Size(tiling.width(), tiling.height());
        Map<ConfigKey, String> values = new LinkedHashMap<>();
        values.put(PanelKeys.PANEL, panel.toString());
        values.put(CHAIN, ConfigValue.nameOf(board.start()));
        values.put(SNAKE, board.snakes() ? "yes" : "no");
        values.put(PanelKeys.ROTATE, PanelKeys.degrees(0));
        values.put(LAYOUT, ConfigValue.nameOf(board.lines()));
        values.put(TILE, tiling.tiles().size() == 1 ? TILE.standard() : board.width() + "x" + board.height());
        values.put(TILE_ORDER, tiling.equals(inRows(panel, board)) ? TILE_ORDER.standard() : order.toString());
        return Optional.of(values);
    }

    private static Size tileSize(ConfigValues values, Size panel) {
        ConfigValue tile = values.get(TILE);
        if (tile.isStandard()) {
            if (!values.get(TILE_ORDER).isStandard()) {
                throw values.get(TILE_ORDER).refused("needs the size of each board, such as tile = 8x8");
            }
            return panel;
        }
        String expected = "none, or the WIDTHxHEIGHT of boards that fill panel = " + panel + ", such as 8x8";
        Size size = PanelKeys.size(tile, expected);
        if (!divides(size.width(), panel.width()) || !divides(size.height(), panel.height())) {
            throw tile.mustBe(expected);
        }
        return size;
    }

    private static boolean divides(int tileSide, int panelSide) {
        return tileSide > 0 && tileSide % MODULE == 0 && panelSide % tileSide == 0;
    }

    private static Tiling inRows(Size panel, Strip board) {
        List<Tile> tiles = new ArrayList<>();
        for (int top = 0; top < panel.height(); top += board.height()) {
            for (int left = 0; left < panel.width(); left += board.width()) {
                tiles.add(new Tile(left, top, board));
            }
        }
        return new Tiling(panel.width(), panel.height(), tiles);
    }

    private static Tiling listed(ConfigValue order, Size panel, Strip board) {
        List<Tile> tiles = new ArrayList<>();
        Matcher place = Pattern.compile("(\\d\\d?)\\s*,\\s*(\\d\\d?)(?:\\s*:\\s*(0|90|180|270))?(?:[\\s,]+|$)")
                .matcher(order.text());
        while (place.lookingAt()) {
            Strip strip =
                    turned(board, place.group(3) == null ? 0 : Integer.parseInt(place.group(3)) / QUARTER_DEGREES);
            if (strip.width() != board.width()) {
                throw order.refused("can turn a tile by 90 or 270 only if it is square");
            }
            tiles.add(new Tile(
                    Integer.parseInt(place.group(1)) * board.width(),
                    Integer.parseInt(place.group(2)) * board.height(),
                    strip));
            place.region(place.end(), order.text().length());
        }
        if (tiles.isEmpty() || place.regionStart() < order.text().length()) {
            throw order.mustBe("rows, or COLUMN,ROW for each tile, with :90, :180 or :270 if it is turned");
        }
        Tiling tiling = new Tiling(panel.width(), panel.height(), tiles);
        if (!tiling.isWhole()) {
            throw order.refused("must name each tile once, from 0,0 to " + (panel.width() / board.width() - 1) + ","
                    + (panel.height() / board.height() - 1));
        }
        return tiling;
    }

    /** Turning a board clockwise is turning the picture on it the other way. */
    private static Strip turned(Strip board, int quarters) {
        return board.rotated((QUARTERS - quarters) % QUARTERS);
    }
}
