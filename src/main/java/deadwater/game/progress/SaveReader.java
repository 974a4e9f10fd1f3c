package deadwater.game.progress;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.game.progress.Preferences.ChosenWalls;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.LevelText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Parses the lines of a save of any released version. An invalid line throws {@link BadInput}. */
final class SaveReader {
    private static final int MAX_BRIGHTNESS = 15;

    private final Saved.Builder saved = new Saved.Builder();
    private final StringBuilder level = new StringBuilder();
    private final Map<String, Visits.Tally> tallies = new TreeMap<>();
    private final Map<String, String> newIds = new HashMap<>();
    private final List<String> restarted = new ArrayList<>();
    private final List<Period> periods = new ArrayList<>();
    private final List<Visits> counted = new ArrayList<>();
    private Visits visits = Visits.NONE;
    private String gameId = "";
    private String route = "";
    private boolean hinted;

    void read(String line) {
        String[] words = line.split(" ", -1);
        try {
            read(words, line.substring(words[0].length()).strip());
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new BadInput(Text.STORE_SAVE_BAD_LINE.with(UserText.shortened(line, 60, "...")));
        }
    }

    Saved saved() {
        endVisits();
        saved.counts = new KioskCounts(counted);
        saved.present = newIds.getOrDefault(saved.present, "");
        newIds.forEach(saved::moveResult);
        return saved.build();
    }

    private void read(String[] words, String rest) {
        Preferences chosen = saved.preferences;
        switch (words[0]) {
            case "brightness" -> saved.preferences = chosen.withBrightness(number(rest, MAX_BRIGHTNESS));
            case "sound" -> saved.preferences = chosen.withSound(Boolean.parseBoolean(rest));
            case "calm" -> saved.preferences = chosen.withCalm(Boolean.parseBoolean(rest));
            case "plan" -> saved.preferences = chosen.withPlanMode(Boolean.parseBoolean(rest));
            case "language" -> saved.preferences = chosen.withLanguage(rest);
            case "dim-walls" ->
                saved.preferences = chosen.withWalls(Boolean.parseBoolean(rest) ? ChosenWalls.DIM : ChosenWalls.PLAIN);
            case "endless" -> saved.endless = new EndlessRun(Long.parseLong(words[1]), count(words[2]));
            case "visitor" -> saved.dayScores = saved.dayScores.with(Long.parseLong(words[1]), count(words[2]));
            case "best-round" -> saved.bestRound = count(words[1]);
            case "visits" -> {
                endVisits();
                visits = new Visits(
                        Long.parseLong(words[1]),
                        List.of(count(words[2]), count(words[3]), count(words[4]), count(words[5])),
                        Map.of(),
                        List.of(),
                        Set.of(Visits.UNKNOWN_SERIES));
            }
            case "series" ->
                visits = new Visits(
                        visits.seconds(),
                        visits.byLength(),
                        Map.of(),
                        List.of(),
                        new TreeSet<>(List.of(rest.split(" ", 0))));
            case "period" ->
                periods.add(new Period(
                        periodName(words[1]),
                        Long.parseLong(words[2]),
                        count(words[3]),
                        Long.parseLong(words[4]),
                        count(words[5])));
            case "tally" ->
                tallies.put(id(words[1]), new Visits.Tally(count(words[2]), count(words[3]), count(words[4])));
            case "won" ->
                saved.wins.merge(
                        id(words[1]),
                        new Win(
                                number(words[2], Win.MOST_STARS),
                                count(words[3]),
                                rest.endsWith(" " + SaveFormat.UNAIDED)),
                        Win::orBetter);
            case "skipped" -> saved.skipped.add(id(words[1]));
            case "lessons" -> saved.lessons.addAll(List.of(rest.split(" ", 0)));
            case "game" -> {
                gameId = id(words[1]);
                hinted = rest.endsWith(" " + SaveFormat.HINTED);
            }
            case "last" -> saved.lastStage = id(words[1]);
            case "present" -> saved.present = id(words[1]);
            // Version 1 kept only the present game.
            case "playing" -> saved.present = gameId = id(words[1]);
            case "level" -> level.append(rest).append('\n');
            case "restarted" -> restarted.add(spelt(rest));
            case "route" -> route = spelt(rest);
            case "moves" -> readGame(rest);
            default -> throw new BadInput(Text.STORE_SAVE_UNKNOWN_LINE.with(UserText.shortened(words[0], 60, "...")));
        }
    }

    /** Ends the lines of one series. */
    private void endVisits() {
        if (visits.count() > 0) {
            counted.add(new Visits(visits.seconds(), visits.byLength(), Map.of(), List.copyOf(periods), visits.series())
                    .plusLevels(tallies));
        }
        tallies.clear();
        periods.clear();
    }

    private void readGame(String letters) {
        if (gameId.isEmpty()) {
            throw new BadInput(Text.STORE_SAVE_NO_GAME.get());
        }
        Level played = LevelFile.parse(Text.STORE_SAVE_LEVEL.get(), level.toString());
        String id = PuzzleIds.isOfAStage(gameId) ? PuzzleIds.of(played) : gameId;
        newIds.put(gameId, id);
        saved.games.put(
                id, new SavedGame(id, LevelText.of(played), spelt(letters), route, hinted, List.copyOf(restarted)));
        route = "";
        restarted.clear();
        level.setLength(0);
    }

    private static String spelt(String letters) {
        return Move.spell(Move.parse(letters.substring(0, Math.min(letters.length(), Attempt.MAX_TURNS))));
    }

    private static String id(String word) {
        if (word.isEmpty() || !word.equals(word.strip())) {
            throw new BadInput(Text.STORE_SAVE_BAD_ID.with(word));
        }
        return word.intern();
    }

    // The name goes into a table that a spreadsheet opens.
    private static String periodName(String word) {
        if (!word.matches("start-[0-9]{1,9}|[0-9][0-9-]{9}")) {
            throw new NumberFormatException(word);
        }
        return word;
    }

    private static int count(String word) {
        return number(word, Integer.MAX_VALUE - 1);
    }

    private static int number(String word, int most) {
        int number = Integer.parseInt(word);
        if (number < 0 || number > most) {
            throw new NumberFormatException(word);
        }
        return number;
    }
}
