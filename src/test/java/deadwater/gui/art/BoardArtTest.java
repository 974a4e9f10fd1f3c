package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.picture.BoardCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.rules.Grid;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BoardArtTest {
    private static final int CELL = 100;
    private static final Colour DIVERS_FACE = new Colour(0xffe9d2);
    private static final Colour ZOMBIES_SHIRT = new Colour(0xe4e9df);
    private static final Colour SHARKS_BELLY = new Colour(0xf4f8fb);

    @Test
    void atACatchBothAreSeen() {
        int wholeFace = count(draw("PZ.E", ""), DIVERS_FACE);
        int wholeShirt = count(draw("PZ.E", ""), ZOMBIES_SHIRT);
        BufferedImage bumped = draw("PZ.E", "R");
        assertThat(count(bumped, DIVERS_FACE)).isGreaterThan(wholeFace * 2 / 5);
        assertThat(count(bumped, ZOMBIES_SHIRT)).isGreaterThan(wholeShirt * 2 / 5);

        String shark = "shark: 2,0 1,0\nP..E";
        BufferedImage bitten = draw(shark, "R");
        assertThat(count(bitten, DIVERS_FACE)).isGreaterThan(wholeFace * 2 / 5);
        assertThat(count(bitten, SHARKS_BELLY)).isGreaterThan(count(draw(shark, ""), SHARKS_BELLY) / 4);
    }

    @Test
    void stackedZombiesStandSideBySide() {
        BufferedImage stacked = draw(Boards.TWO_ZOMBIES, "W");
        assertThat(count(stacked.getSubimage(2 * CELL, CELL, 40, CELL), ZOMBIES_SHIRT))
                .isGreaterThan(50);
        assertThat(count(stacked.getSubimage(2 * CELL + 60, CELL, 40, CELL), ZOMBIES_SHIRT))
                .isGreaterThan(50);
    }

    @Test
    void aGateHasBarsOnlyWhileItIsShut() {
        assertThat(count(middleOfCell(draw(Boards.DOORSTOP, ""), 2, 1), Colour.GATE))
                .isGreaterThan(100);
        assertThat(count(middleOfCell(draw(Boards.DOORSTOP, "R"), 2, 1), Colour.GATE))
                .isZero();
    }

    @Test
    void aZombieWhoseWaysTieHasAChevronForEach() {
        BufferedImage board = draw("Z...E\n.....\n..P..", "");

        assertThat(count(board.getSubimage(CELL + 5, 30, 30, 40), Colour.SLIME)).isPositive();
        assertThat(count(board.getSubimage(30, CELL + 5, 40, 30), Colour.SLIME)).isPositive();
    }

    @Test
    void aTurningPointIsMarkedAndTheRestOfARouteIsNot() {
        BufferedImage board = draw("shark: 1,1 3,1\nP...E\n.....", "");
        assertThat(count(board.getSubimage(3 * CELL, CELL + 20, CELL, 20), Colour.DANGER))
                .isPositive();
        assertThat(count(board.getSubimage(2 * CELL + 50, CELL + 20, 50, 20), Colour.DANGER))
                .isZero();
    }

    @Test
    void aPointNamesItsCell() {
        Grid grid = Boards.after(Boards.DOORSTOP, "").level().grid();
        BoardPlace place = BoardPlace.fit(grid, new Box(10, 0, 500, 600));
        assertThat(place.cellAt(new Point(11, 101))).isZero();
        assertThat(place.cellAt(new Point(509, 499))).isEqualTo(grid.cell(4, 3));
        assertThat(place.cellAt(new Point(9, 101))).isEqualTo(Grid.NOWHERE);
        assertThat(place.cellAt(new Point(11, 501))).isEqualTo(Grid.NOWHERE);
    }

    private static BufferedImage draw(String level, String moves) {
        BoardCopy board = Boards.after(level, moves);
        BufferedImage image = new BufferedImage(5 * CELL, 4 * CELL, BufferedImage.TYPE_INT_RGB);
        new Pen(new Java2dSurface(image)).at(CELL / 2.0, CELL / 2.0, CELL, pen -> {
            SeaArt.drawBoard(pen, board.level(), Scenery.OPEN_SEA);
            new BoardArt(pen, board, 0).draw(0);
        });
        return image;
    }

    private static BufferedImage middleOfCell(BufferedImage board, int column, int row) {
        return board.getSubimage(column * CELL + 25, row * CELL + 40, 50, 30);
    }

    private static int count(BufferedImage image, Colour colour) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return (int) Arrays.stream(pixels)
                .filter(pixel -> pixel == Java2dSurface.color(colour).getRGB())
                .count();
    }
}
