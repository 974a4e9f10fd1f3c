package deadwater.rules.solve;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Level;
import deadwater.rules.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    private final Solver solver = Solver.forHandheld();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P#E                          | WALLS
            move: slide/P*=#E            | WALLS
            move: slide/PE.              | NO_STOP
            move: slide/P*.=E            | GATES
            P*.=E                        | GATES
            shark: 2,0 3,0/P...E         | SHARKS
            P.Z.E                        | ZOMBIES
            shark: 2,0 3,0/P....ZE       | ENEMIES
            """)
    void namesWhatStandsInTheWay(String text, Diagnosis.Obstacle expected) {
        Level level = Samples.level(text.replace('/', '\n'));
        assertThat(Samples.solve(level).verdict()).isEqualTo(Verdict.NO);
        assertThat(Diagnosis.obstacle(solver, level)).isEqualTo(expected);
    }

    @Test
    void anEnemyThatHelpsIsNotIdleAndOneThatIsWalledInIs() {
        Level level = Samples.level(Samples.DOORSTOP + "#####\nZ#...\nshark: 2,5 4,5");
        assertThat(Diagnosis.idleZombies(solver, level, 9)).containsExactly(1);
        assertThat(Diagnosis.idleSharks(solver, level, 9)).containsExactly(0);
    }
}
