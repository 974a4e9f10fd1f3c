package deadwater.gui.art;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A question of the {@link SearchSheet}, with its answer. Neither says how a zombie breaks a tie, which the class is to
 * find out in the lab.
 *
 * @param lines how many the pupil gets to write on
 */
record SearchQuestion(String question, String answer, int lines) {
    private static final int MOST_NUMBERS_LISTED = 8;

    static List<SearchQuestion> about(State position) {
        Distances distances = Distances.of(position);
        List<SearchQuestion> questions = new ArrayList<>(List.of(
                howFar(position, distances),
                commonestNumber(position.level().grid(), distances),
                new SearchQuestion(Text.SEARCH_ASK_SMALLER.get(), Text.SEARCH_ANSWER_SMALLER.get(), 2)));
        if (!nextSteps(position, distances).isEmpty()) {
            questions.add(new SearchQuestion(Text.SEARCH_ASK_NEXT.get(), Text.SEARCH_ANSWER_NEXT.get(), 1));
        }
        return questions;
    }

    /** Every cell to which a zombie could step on a shortest way, ties included. There is none if the sheet cannot tell. */
    static List<Integer> nextSteps(State position, Distances distances) {
        Grid grid = position.level().grid();
        if (grid.hasGates() && sharksMoveTheGates(position)) {
            return List.of();
        }
        return zombies(position)
                .flatMap(zombie -> IntStream.range(0, Move.DIRECTIONS)
                        .filter(way -> distances.isNearest(zombie, Move.of(way)))
                        .map(way -> grid.neighbour(zombie, Move.of(way))))
                .boxed()
                .toList();
    }

    /** The sharks move before the zombies, who then go by other numbers than the sheet's. */
    private static boolean sharksMoveTheGates(State position) {
        State next = new State(position.level());
        next.copyFrom(position);
        Referee referee = new Referee(position.level());
        return referee.play(next, Move.WAIT) && referee.log().gatesOpenForZombies() != position.gatesOpen();
    }

    private static IntStream zombies(State position) {
        return IntStream.range(0, position.zombieCount()).map(position::zombie).filter(cell -> cell != Grid.NOWHERE);
    }

    private static SearchQuestion howFar(State position, Distances distances) {
        long zombies = zombies(position).count();
        Text question =
                zombies == 0 ? Text.SEARCH_ASK_EXIT : zombies == 1 ? Text.SEARCH_ASK_ZOMBIE : Text.SEARCH_ASK_ZOMBIES;
        String answer = (zombies == 0 ? IntStream.of(position.level().exit()) : zombies(position))
                .map(distances::at)
                .filter(steps -> steps != Distances.NO_PATH)
                .sorted()
                .mapToObj(steps -> Text.SEARCH_ANSWER_STEPS.with(steps))
                .findFirst()
                .orElse(Text.SEARCH_ANSWER_UNREACHED.get());
        return new SearchQuestion(question.get(), answer, 1);
    }

    private static SearchQuestion commonestNumber(Grid grid, Distances distances) {
        int[] squares = new int[distances.farthest() + 1];
        IntStream.range(0, grid.cells())
                .map(distances::at)
                .filter(steps -> steps != Distances.NO_PATH)
                .forEach(steps -> squares[steps]++);
        int most = Arrays.stream(squares).max().orElseThrow();
        List<String> numbers = IntStream.range(0, squares.length)
                .filter(number -> squares[number] == most)
                .mapToObj(Integer::toString)
                .toList();
        String answer = numbers.size() == 1
                ? Text.SEARCH_ANSWER_COMMONEST.with(numbers.get(0), most)
                : numbers.size() <= MOST_NUMBERS_LISTED
                        ? Text.SEARCH_ANSWER_COMMONEST_SEVERAL.with(Language.list(numbers), most)
                        : Text.SEARCH_ANSWER_COMMONEST_MANY.with(numbers.size(), most, numbers.get(0));
        return new SearchQuestion(Text.SEARCH_ASK_COMMONEST.get(), answer, 1);
    }
}
