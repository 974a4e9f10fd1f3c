package deadwater.hosts.web.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.MemoryStore;
import deadwater.base.text.Text;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.Services;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.hosts.web.work.SearchMessages;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.generate.Variation;
import deadwater.rules.link.Link;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each trial turns a text into a text. On a JVM, each line of the input is a trial's name and its text, in Base64. */
public final class Trials {
    private static final int FRAMES = 6_000;
    private static final int FRAME_MILLIS = 20;
    private static final long DAY = 20_800;

    private static final SearchMessages QUESTIONS = new SearchMessages();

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
                case "ask" -> QUESTIONS.answer(SearchMessages.fewestTurns(new State(parse(text))));
                case "code" -> code(Integer.parseInt(text));
                case "daily" -> PuzzleCode.daily(DAY + Integer.parseInt(text)).toString();
                case "parse" -> LevelFile.format(parse(text)) + PuzzleIds.of(parse(text));
                case "paste" -> Link.pasted(text).fragment();
                case "leds" -> leds(text);
                case "texts" ->
                    Stream.of(Text.values()).map(key -> key + " " + key.get()).collect(Collectors.joining("\n"));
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
                : PuzzleCode.endless(index, index % 30, Set.of(Variation.values()));
        return QUESTIONS.answer(SearchMessages.levelOf(code));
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
        EmulatedPanel panel = new EmulatedPanel(Chips.panel(values), PanelKind.SCREEN);
        RandomPlayer player = new RandomPlayer(chip.hashCode());
        MemoryStore store = new MemoryStore();
        Log log = player.seen::add;
        Game game = new Game(
                new Handheld(panel, player, Speaker.SILENT, player, Power.MAINS, Watchdog.NONE),
                player,
                new GameOptions(2, false, 0, 0, true, "", "", List.of(), null, null),
                new Services(store, () -> UserLevelsReader.read(store.folder("")), Workers.inline(log), log));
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
        private long random;
        private long now;
        private String caption = "";

        RandomPlayer(long seed) {
            random = seed;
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
            random = random * 6364136223846793005L + 1442695040888963407L;
            int roll = (int) (random >>> 40) % (4 * Button.COUNT);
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
