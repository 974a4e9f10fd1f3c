package deadwater.game.screens;

import deadwater.base.device.Display;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Font;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Level;

/** Makes board painters for the panel, and keeps their tempo and shades up to date. */
public record Painters(Display display, Settings settings) {
    public BoardPainter of(Level level) {
        return of(level, "");
    }

    /** The number stands in for a name that the font has no letters for. */
    public BoardPainter of(Level level, String number) {
        Level legible = Font.canWrite(level.name()) ? level : level.named(number);
        BoardPainter painter = new BoardPainter(legible, display.width(), display.height());
        update(painter);
        return painter;
    }

    /** Allocates nothing, so it may be called for every frame. */
    public void update(BoardPainter painter) {
        painter.tempo(tempo());
        painter.shades(display.shades());
    }

    public Tempo tempo() {
        return settings.tempo();
    }
}
