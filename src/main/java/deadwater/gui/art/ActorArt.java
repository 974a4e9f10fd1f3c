package deadwater.gui.art;

import deadwater.gui.draw.Pen;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.BoardCopy.Figure;
import java.util.List;

/** Draws the diver, the zombies and the sharks. Those who share a cell shrink and move apart, so that all are seen. */
record ActorArt(Pen pen, BoardCopy board, double zoom, double seconds) {
    private static final double DIVER_SIZE = 0.98;
    private static final double ZOMBIE_SIZE = 0.95;
    private static final double SHARK_SIZE = 1.08;

    void draw() {
        List<Figure> everyone = board.figures();
        for (int i = everyone.size() - 1; i >= 0; i--) {
            int index = i;
            Figure figure = everyone.get(i);
            int together = countAt(figure, everyone);
            int before = countAt(figure, everyone.subList(0, i));
            // A pair stands side by side, and more stand in a ring.
            double angle = Math.PI * (together == 2 ? 1 + before : 1.25 + 2.0 * before / together);
            double reach = together == 1 ? 0 : 0.27 * zoom;
            double size = together == 1 ? 1 : together == 2 ? 0.8 : 0.6;
            double bob = 0.018 * Math.sin(seconds * 2.4) * (figure.column() % 2 < 1 ? 1 : -1);
            double x = figure.column() + reach * Math.cos(angle);
            double y = figure.row() + reach * Math.sin(angle) + bob;
            pen.at(x, y, size * zoom, at -> drawFigure(at, figure, index));
        }
    }

    private void drawFigure(Pen at, Figure figure, int index) {
        if (index == 0) {
            at.at(0, 0, DIVER_SIZE, sized -> DiverArt.draw(sized, figure.heading(), board.outcome(), seconds));
        } else if (index <= board.zombies().size()) {
            boolean grabs = board.level().rules().grab();
            at.at(0, 0, ZOMBIE_SIZE, sized -> ZombieArt.draw(sized, grabs, seconds));
        } else {
            boolean hungry = board.level().rules().hungry();
            at.at(0, 0, SHARK_SIZE, sized -> SharkArt.draw(sized, figure.heading(), hungry, seconds));
        }
    }

    private static int countAt(Figure place, List<Figure> figures) {
        return (int) figures.stream()
                .filter(other -> other.column() == place.column() && other.row() == place.row())
                .count();
    }
}
