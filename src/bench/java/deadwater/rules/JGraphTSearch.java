package deadwater.rules;

import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** A general graph library's answer, on a graph that is built beforehand. */
final class JGraphTSearch implements Pathfinder {
    private final BFSShortestPath<Integer, DefaultEdge> paths;

    JGraphTSearch(Grid grid) {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.isOpen(cell)) {
                graph.addVertex(cell);
                for (Move back : new Move[] {Move.UP, Move.LEFT}) {
                    if (grid.neighbour(cell, back) != Grid.NOWHERE) {
                        graph.addEdge(cell, grid.neighbour(cell, back));
                    }
                }
            }
        }
        paths = new BFSShortestPath<>(graph);
    }

    @Override
    public int step(int zombie, int player) {
        GraphPath<Integer, DefaultEdge> path = paths.getPath(zombie, player);
        return path == null || path.getLength() < 2
                ? zombie
                : path.getVertexList().get(1);
    }
}
