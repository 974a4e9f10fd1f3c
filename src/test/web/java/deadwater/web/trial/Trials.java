package deadwater.web.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.config.ConfigValue;
import deadwater.config.ConfigValues;
import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.core.State;
import deadwater.device.Button;
import deadwater.device.Buttons;
import deadwater.device.Clock;
import deadwater.device.Handheld;
import deadwater.device.Power;
import deadwater.device.Speaker;
import deadwater.device.Watchdog;
import deadwater.driver.EmulatedPanel;
import deadwater.driver.Host;
import deadwater.driver.Light;
import deadwater.driver.chips.Chips;
import deadwater.editor.OwnLevels;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.Services;
import deadwater.puzzle.campaign.Campaign;
import deadwater.puzzle.campaign.PuzzleIds;
import deadwater.puzzle.campaign.Stage;
import deadwater.puzzle.format.LevelFile;
import deadwater.puzzle.generate.PuzzleCode;
import deadwater.puzzle.generate.Twist;
import deadwater.puzzle.link.Link;
import deadwater.puzzle.solve.Solver;
import deadwater.puzzle.solve.Verdict;
import deadwater.store.MemoryStore;
import deadwater.view.AnimatedBoard;
import deadwater.view.Frontend;
import deadwater.view.model.Description;
import deadwater.web.work.Questions;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Each trial turns a text into a text. On a JVM, each line of the input is a trial's name and its text, in Base64. */
public final class Trials {
    private static final int FRAMES = 6_000;
    private static final int FRAME_MILLIS = 20;
    private static final long DAY = 20_800;

    private static final Questions QUESTIONS = new Questions();

    private Trials() {}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ", 2);
            String result = run(words[0], new String(Base64.getDecoder().decode(words[1]), UTF_8));
            System.out.println(Base64.getEncoder().encodeToString(result.getBytes(UTF_8)));
        }
    }

    static String run(String trial, String text) {
        try {
            return switch (trial) {
                case "solve" ->
                    Move.spell(Solver.forHandheld()
                            .fewestTurns(new State(parse(text)))
                            .moves());
                case "ask" -> QUESTIONS.answer(Questions.fewestTurns(new State(parse(text))));
                case "code" -> code(Integer.parseInt(text));
                case "daily" -> PuzzleCode.daily(DAY + Integer.parseInt(text)).toString();
                case "parse" -> LevelFile.format(parse(text)) + PuzzleIds.of(parse(text));
                case "paste" -> Link.pasted(text).fragment();
                case "leds" -> leds(text);
                case "time" -> Long.toString(microsToSolveTheCampaign());
                default -> throw new IllegalArgumentException("there is no trial " + trial);
            };
        } catch (BadInput refusal) {
            return "refused: " + refusal.getMessage();
        }
    }

    private static Level parse(String text) {
        return LevelFile.parse("test", text);
    }

    /** Dailies, and rounds of endless runs with every twist, which have the long codes. */
    private static String code(int index) {
        PuzzleCode code = index % 2 == 0
                ? PuzzleCode.daily(DAY + index)
                : PuzzleCode.endless(index, index % 30, Set.of(Twist.values()));
        return QUESTIONS.answer(Questions.levelOf(code));
    }

    private static long microsToSolveTheCampaign() {
        List<Level> levels = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(Stage::level)
                .toList();
        Solver solver = Solver.forHandheld();
        long start = System.nanoTime();
        for (Level level : levels) {
            if (solver.fewestTurns(new State(level)).verdict() != Verdict.YES) {
                throw new IllegalStateException(level.name() + " was not solved");
            }
        }
        return (System.nanoTime() - start) / 1_000;
    }

    /** Presses random buttons, and gives each new caption with a checksum of all the light and the save so far. */
    private static String leds(String chip) {
        ConfigValues values = new ConfigValues();
        values.put(ConfigValue.ofFlag(Chips.CHIP, chip));
        EmulatedPanel panel = new EmulatedPanel(Chips.panel(values), Host.SCREEN);
        RandomPlayer player = new RandomPlayer(chip.hashCode());
        MemoryStore store = new MemoryStore();
        Log log = player.seen::add;
        Game game = new Game(
                new Handheld(panel, player, Speaker.SILENT, player, Power.MAINS, Watchdog.NONE),
                player,
                new GameOptions(2, false, 0, 0, true, "", null, null),
                new Services(store, new OwnLevels(store)::shelf, Workers.inline(log), log));
        for (int frame = 0; frame < FRAMES; frame++) {
            game.tick(player.millis());
            player.look(panel.light());
            player.sleep(FRAME_MILLIS);
        }
        game.close();
        return String.join("\n", player.seen) + "\n" + Long.toHexString(player.light) + "\n" + store.texts;
    }

    private static final class RandomPlayer implements Buttons, Clock, Frontend {
        final List<String> seen = new ArrayList<>();
        long light;
        private long dice;
        private long now;
        private String caption = "";

        RandomPlayer(long seed) {
            dice = seed;
        }

        void look(Light shown) {
            for (int y = 0; y < shown.height(); y++) {
                for (int x = 0; x < shown.width(); x++) {
                    light = 31 * light + shown.colour(x, y) + shown.brightness();
                }
            }
        }

        @Override
        public int poll(long nowMillis) {
            dice = dice * 6364136223846793005L + 1442695040888963407L;
            int roll = (int) (dice >>> 40) % (4 * Button.COUNT);
            return roll < Button.COUNT && nowMillis > 0 ? Button.of(roll).bit() : 0;
        }

        @Override
        public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
            if (!description.caption().equals(caption)) {
                caption = description.caption();
                seen.add(now + " " + Long.toHexString(light) + " " + caption);
            }
        }

        @Override
        public long millis() {
            return now;
        }

        @Override
        public void sleep(int millis) {
            now += millis;
        }

        @Override
        public long epochDay() {
            return DAY;
        }
    }
}
