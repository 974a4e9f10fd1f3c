package deadwater.game;

import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
import deadwater.rules.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An hour of play as a mock script: 1,800 presses, two seconds apart. It goes through the campaign, and in every level
 * asks for a hint and takes some moves back.
 */
final class Recording {
    private static final int PRESSES = 1_800;

    private Recording() {}

    public static void main(String[] args) {
        System.out.println(script());
    }

    static String script() {
        Solver solver = Solver.forHandheld();
        List<String> presses = new ArrayList<>(List.of("a"));
        for (World world : Campaign.worlds()) {
            for (Stage stage : world.stages()) {
                presses.addAll(List.of("b", "menu", "right"));
                List<Move> moves = solver.fewestTurns(new State(stage.level())).moves();
                for (int turn = 0; turn < moves.size(); turn++) {
                    Move move = moves.get(turn);
                    String button = move == Move.WAIT ? "a" : move.name().toLowerCase(Locale.ROOT);
                    boolean hesitates = turn % 3 == 0 && turn < moves.size() - 1;
                    presses.addAll(hesitates ? List.of(button, "b", button) : List.of(button));
                }
                presses.add("a");
            }
            // The end of the world takes a press too.
            presses.add("a");
        }
        return String.join(" 1900\n", presses.subList(0, PRESSES)) + " 1900";
    }
}
