package deadwater.leds.driver.ws2812;

import deadwater.base.device.Canvas;
import java.util.ArrayList;
import java.util.List;

/**
 * Where each LED of a panel is, seen from the front. The panel is one board or several, each with as many LEDs.
 *
 * @param tiles in the order of the wire
 */
record Tiling(int width, int height, List<Tile> tiles) {
    Tiling {
        tiles = List.copyOf(tiles);
    }

    /** One board, and the place of its top left LED. */
    record Tile(int left, int top, Strip strip) {
        int right() {
            return left + strip.width();
        }

        int bottom() {
            return top + strip.height();
        }

        boolean overlaps(Tile other) {
            return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
        }
    }

    static Tiling of(Strip strip) {
        return new Tiling(strip.width(), strip.height(), List.of(new Tile(0, 0, strip)));
    }

    int leds() {
        return width * height;
    }

    int x(int index) {
        Tile tile = tiles.get(index / ledsPerTile());
        return tile.left() + tile.strip().x(index % ledsPerTile());
    }

    int y(int index) {
        Tile tile = tiles.get(index / ledsPerTile());
        return tile.top() + tile.strip().y(index % ledsPerTile());
    }

    /** The same panel with the picture turned clockwise on it. */
    Tiling rotated(int quarters) {
        if (quarters == 0) {
            return this;
        }
        List<Tile> turned = new ArrayList<>();
        for (Tile tile : tiles) {
            turned.add(new Tile(tile.top(), width - tile.right(), tile.strip().rotated(1)));
        }
        return new Tiling(height, width, turned).rotated(quarters - 1);
    }

    /** Whether the tiles cover the panel, with no gap and no overlap. */
    boolean isWhole() {
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            if (tile.right() > width
                    || tile.bottom() > height
                    || tiles.subList(0, i).stream().anyMatch(tile::overlaps)) {
                return false;
            }
        }
        return tiles.size() * ledsPerTile() == leds();
    }

    /** Draws on a display that was opened with another tiling, so that a panel with this one shows the picture. */
    void copy(Canvas picture, Tiling opened, Canvas canvas) {
        for (int led = 0; led < leds(); led++) {
            canvas.set(opened.x(led), opened.y(led), picture.ink(x(led), y(led)));
        }
    }

    private int ledsPerTile() {
        return tiles.get(0).strip().leds();
    }
}
