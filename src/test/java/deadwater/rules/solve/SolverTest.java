package deadwater.rules.solve;

import static deadwater.rules.Samples.FIRST_BITE;
import static deadwater.rules.Samples.ROLLING_BALL;
import static deadwater.rules.Samples.after;
import static deadwater.rules.Samples.level;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.RandomLevels;
import deadwater.rules.Reference;
import deadwater.rules.Samples;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SolverTest {
    /** Shared, so that each search meets what the last one left behind. */
    private final Solver solver = Solver.forHandheld();

    @Example
    void solvesTheWorkedExamples() {
        assertThat(solver.fewestTurns(new State(level(FIRST_BITE)))).isEqualTo(won("UDWLULL", 6));
        assertThat(solver.fewestTurns(new State(level(ROLLING_BALL)))).isEqualTo(won("LDLDRDR", 12));
        assertThat(solver.leastDistance(new State(level(ROLLING_BALL)))).isEqualTo(won("LDLDRDR", 12));

        assertThat(solver.fewestTurns(new State(level(Samples.DOORSTOP)))).isEqualTo(won("RWWWDRRRU", 6));
        assertThat(solver.fewestTurns(new State(level(Samples.DOORSTOP).withoutZombies())))
                .isEqualTo(Solution.NONE);

        State neverStops = new State(level(ROLLING_BALL.replace('E', '.').replace("##.##", "##E##")));
        assertThat(solver.fewestTurns(neverStops).verdict()).isEqualTo(Verdict.NO);
        assertThat(solver.leastDistance(neverStops).verdict()).isEqualTo(Verdict.NO);
    }

    @Property(tries = 400, seed = "1")
    void findsTheFirstOfTheQuickestWinsFromAnyPosition(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = RandomLevels.level(random, 6, 2);
        Reference position = Reference.start(level);
        StringBuilder played = new StringBuilder();
        for (int tries = random.nextInt(30); tries > 0; tries--) {
            Move move = Move.of(random.nextInt(Move.COUNT));
            if (position.allows(move) && position.after(move).outcome() == Outcome.PLAYING) {
                position = position.after(move);
                played.append(move.letter());
            }
        }
        Comparator<Way> order = Comparator.comparingInt(Way::turns).thenComparing(Way::ordinals);
        assertThat(solver.fewestTurns(after(level, Move.parse(played.toString()))))
                .isEqualTo(best(position, order).map(Way::solution).orElse(Solution.NONE));
    }

    @Property(tries = 400, seed = "2")
    void findsTheLeastDistanceAndThenTheFewestTurns(@ForAll long seed) {
        Level level = RandomLevels.level(new Random(seed), 6, 2);
        Solution expected = best(
                        Reference.start(level),
                        Comparator.comparingInt(Way::distance).thenComparingInt(Way::turns))
                .map(Way::solution)
                .orElse(Solution.NONE);
        Solution found = solver.leastDistance(new State(level));
        State end = after(level, found.moves());

        assertThat(found.verdict()).isEqualTo(expected.verdict());
        assertThat(end.outcome() == Outcome.WON).isEqualTo(expected.verdict() == Verdict.YES);
        assertThat(List.of(found.distance(), end.distance())).containsOnly(expected.distance());
        assertThat(List.of(found.moves().size(), end.turns()))
                .containsOnly(expected.moves().size());
    }

    @Example
    void theLeastDistanceIsFoundWithoutMeetingEveryNearerPosition() {
        Solution found = solver.leastDistance(start("quick-win"));
        assertThat(found.moves()).hasSize(2);
        assertThat(found.distance()).isEqualTo(126);
        assertThat(solver.positionsMet()).isLessThan(100);
    }

    @Example
    void solvesLargeAndCrowdedBoardsWithinTheHandheldsLimit() {
        assertThat(solver.fewestTurns(start("crowded-21x21")).moves()).hasSize(40);
        assertThat(solver.fewestTurns(start("wide-55x55")).moves()).hasSize(108);

        Random random = new Random(2);
        assertThat(Stream.generate(() -> solver.fewestTurns(new State(CrowdedBoards.deal(random))))
                        .limit(50)
                        .filter(solution -> solution.verdict() != Verdict.UNKNOWN))
                .hasSizeGreaterThanOrEqualTo(45);
    }

    @Example
    void anyLimitGivesParOrNoAnswer() {
        State start = new State(level(FIRST_BITE));
        solver.fewestTurns(start);
        for (int limit = 1; limit <= solver.positionsMet(); limit++) {
            Solution solution = new Solver(limit).fewestTurns(start);
            if (!solution.equals(Solution.UNKNOWN) || limit == solver.positionsMet()) {
                assertThat(solution.moves()).hasSize(7);
                assertThat(after(start.level(), solution.moves()).outcome()).isEqualTo(Outcome.WON);
            }
        }
    }

    @Example
    void givesUpAtItsLimitUnlessTheWallsAloneDecide() {
        State endless = new State(level(Samples.endlessSearch()));
        assertThat(solver.fewestTurns(endless)).isEqualTo(Solution.UNKNOWN);
        assertThat(solver.positionsMet()).isEqualTo(131_072);
        assertThat(solver.leastDistance(endless)).isEqualTo(Solution.UNKNOWN);
        assertThat(solver.fewestTurns(new State(
                        level(Samples.endlessSearch().replace(".E", "#E").replace("61,63 62,63", "60,63 61,63")))))
                .isEqualTo(Solution.NONE);
    }

    @Example
    void aRepeatedSearchMakesNextToNoGarbage() {
        for (World world : Campaign.worlds()) {
            State start = new State(world.stages().get(8).level());
            assertThat(Allocation.bytes(() -> solver.fewestTurns(start)))
                    .as(world.id())
                    .isLessThan(1024);
        }
    }

    private static State start(String name) {
        return new State(UserFiles.level(Path.of("src/test/resources/levels", name + ".level")));
    }

    private static Solution won(String moves, int distance) {
        return new Solution(Verdict.YES, Move.parse(moves), distance);
    }

    /** Moves are kept as the digits of their ordinals, whose alphabetical order is the order of ties. */
    private record Way(Reference end, String ordinals, int distance) {
        int turns() {
            return ordinals.length();
        }

        Solution solution() {
            return new Solution(
                    Verdict.YES,
                    ordinals.chars().mapToObj(digit -> Move.of(digit - '0')).toList(),
                    distance);
        }
    }

    private static Optional<Way> best(Reference start, Comparator<Way> order) {
        Queue<Way> ways = new PriorityQueue<>(order);
        Set<Reference> seen = new HashSet<>();
        for (Way way = new Way(start, "", 0); way != null; way = ways.poll()) {
            if (way.end().outcome() == Outcome.WON) {
                return Optional.of(way);
            }
            if (seen.add(way.end())) {
                for (Move move : Move.values()) {
                    if (way.end().allows(move)) {
                        Reference next = way.end().after(move);
                        int cells = way.end().player().cellsTo(next.player());
                        ways.add(new Way(next, way.ordinals() + move.ordinal(), way.distance() + cells));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
