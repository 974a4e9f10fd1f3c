package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.game.progress.Progress;
import deadwater.hosts.desktop.Emulator;
import deadwater.hosts.desktop.MockEmulator;
import deadwater.hosts.jvm.Loop;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.solve.Solver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignByButtonsTest {
    @ParameterizedTest
    @CsvSource({"16, false", "8, true"})
    void theWholeCampaignIsWonThroughTheMock(int side, boolean planMode, @TempDir Path folder) {
        List<Stage> stages = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .toList();
        // The first press leaves the title; each level's first press skips its introduction.
        StringBuilder script = new StringBuilder("a ");
        for (Stage stage : stages) {
            script.append(planMode && stage.equals(stages.get(0)) ? "b menu choose PLAN " : "b ");
            List<Move> moves =
                    Solver.forHandheld().fewestTurns(new State(stage.level())).moves();
            for (Move move : moves) {
                String button = Player.button(move).name().toLowerCase(Locale.ROOT);
                script.append(planMode && move == Move.WAIT ? "+a 400 -a" : button)
                        .append(' ');
            }
            script.append(planMode ? "a " + 700 * moves.size() : "").append(" 2000 a ");
            // The end of a world takes a press too.
            script.append(stage.id().endsWith("-9") && !stage.id().equals("deep-9") ? "a " : "");
        }

        script.append("say");

        ByteArrayOutputStream said = new ByteArrayOutputStream();
        try (Emulator mock = MockEmulator.open(
                Panels.plain(side, side),
                new ByteArrayInputStream(script.toString().getBytes(UTF_8)),
                new PrintStream(said, true, UTF_8))) {
            Game game = new Game(mock.handheld(), mock.frontend(), Player.options(null), new Disk(folder).services());
            Loop.run(game);
        }

        Progress saved = new Disk(folder).saved();
        assertThat(stages).hasSizeGreaterThanOrEqualTo(60).allMatch(stage -> saved.stars(stage.id()) == 3);
        assertThat(saved.preferences().planMode()).isEqualTo(planMode);
        assertThat(said.toString(UTF_8))
                .startsWith("The end: 90 of 90 levels won")
                .endsWith("270 of 270 stars and 90 pearls.\n");
    }
}
