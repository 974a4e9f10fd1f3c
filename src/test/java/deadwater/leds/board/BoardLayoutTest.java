package deadwater.leds.board;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Grid;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardLayoutTest {
    @ParameterizedTest
    @CsvSource({
        // panel, board side, shape, pitch across and down, first pixel, width left to the board
        "8, 8, 7, POINT, 1, 1, 0, 8",
        "16, 16, 7, SQUARE, 2, 2, 1, 16",
        "16, 16, 15, POINT, 1, 1, 0, 16",
        "24, 24, 7, SQUARE, 3, 3, 2, 24",
        "32, 8, 7, WIDE, 4, 1, 2, 32",
        "32, 8, 15, POINT, 1, 1, 1, 17",
        "96, 8, 7, WIDE, 5, 1, 2, 38",
        "8, 32, 7, TALL, 1, 4, 0, 8",
        "32, 16, 7, SQUARE, 2, 2, 1, 16",
        "32, 16, 15, POINT, 1, 1, 1, 17",
        "32, 32, 7, SIGN, 4, 4, 2, 32",
        "32, 32, 15, SQUARE, 2, 2, 1, 32",
        "128, 64, 7, PICTURE, 9, 9, 2, 66",
        "128, 64, 15, SIGN, 4, 4, 2, 64"
    })
    void placesTheReferenceBoards(
            int width, int height, int side, CellShape shape, int across, int down, int left, int view) {
        BoardLayout layout = new BoardLayout(new Grid(side, side, cell -> true), width, height);
        assertThat(layout.shape()).isEqualTo(shape);
        assertThat(new int[] {
                    layout.x(1) - layout.x(0),
                    layout.y(1) - layout.y(0),
                    layout.x(0),
                    layout.across().view()
                })
                .containsExactly(across, down, left, view);
    }

    @Property(seed = "1", tries = 2000)
    void keepsTheCellInFocusOnThePanel(
            @ForAll @IntRange(min = 1, max = 64) int columns,
            @ForAll @IntRange(min = 1, max = 64) int rows,
            @ForAll @IntRange(min = 1, max = 16) int modulesWide,
            @ForAll @IntRange(min = 1, max = 16) int modulesHigh,
            @ForAll @IntRange(max = 4095) int anyCell) {
        Grid grid = new Grid(columns, rows, cell -> true);
        int cell = anyCell % grid.cells();
        BoardLayout layout = new BoardLayout(grid, 8 * modulesWide, 8 * modulesHigh);
        layout.centreOn(grid.column(cell), grid.row(cell));
        assertThat(layout.x(grid.column(cell))).isBetween(0, layout.across().view() - layout.spriteWidth());
        assertThat(layout.y(grid.row(cell))).isBetween(0, layout.down().view() - layout.spriteHeight());
    }
}
