package deadwater.commands.levels;

import deadwater.base.UserText;
import deadwater.game.session.Place;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.solve.Diagnosis;
import deadwater.rules.solve.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The results of {@code check} as CSV that a spreadsheet opens unharmed. */
final class CheckTable {
    /**
     * Where a formula could begin. That is also after a semicolon, at which Excel splits a line, whatever its quotes, in
     * the countries that write a decimal comma.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\p{Z}\"]*[-=+@\uFF0D\uFF1D\uFF0B\uFF20])");

    /** Names such as 3-4, 007, $5 or 9 am, which a spreadsheet would turn into a date, a time or another number. */
    private static final Pattern NUMERIC = Pattern.compile(
            "(?![1-9][0-9]{0,9}$|0$)[ .,(\\p{Sc}]*[0-9][-0-9 .,:/%e+)\\p{Sc}]*([ap]m)?", Pattern.CASE_INSENSITIVE);

    private static final String MONTH =
            "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";

    /** Names such as TRUE, #N/A or May 4, which it would turn into a truth value, an error or a date. */
    private static final Pattern WORDED = Pattern.compile(
            "true|false|#(n/a|name\\?|(div/0|null|num|ref|value)!)|[0-9]+[-/ .]*" + MONTH + "[-/ .,0-9]*|" + MONTH
                    + "[-/ .]*[0-9][-/ .,0-9]*",
            Pattern.CASE_INSENSITIVE);

    private final Solver solver;
    private final Map<String, String> firstFiles = new HashMap<>();
    private final StringBuilder text = new StringBuilder("file,name,author,result,par,idle_enemies,same_as,message\n");

    CheckTable(Solver solver) {
        this.solver = solver;
    }

    void add(Checked checked) {
        Level level = checked.level();
        String result = checked.result().name().toLowerCase(Locale.ROOT);
        if (level == null) {
            addRow(List.of(checked.file(), "", "", result, "", "", "", reason(checked)));
            return;
        }
        String id = PuzzleIds.of(level);
        String sameAs = firstFiles.getOrDefault(id, "");
        firstFiles.putIfAbsent(id, checked.file());
        boolean won = checked.result() == Checked.CheckStatus.WON;
        addRow(List.of(
                checked.file(),
                level.name(),
                level.author(),
                result,
                won ? Integer.toString(checked.par()) : "",
                won ? Integer.toString(idleEnemies(level, checked.par())) : "",
                sameAs,
                builtIn(id)
                        .map(place -> "the same puzzle as the built-in level " + place.number())
                        .orElse(checked.message())));
    }

    private static Optional<Place> builtIn(String puzzleId) {
        return Campaign.worlds().stream()
                .flatMap(world -> Place.allIn(world).stream())
                .filter(place -> place.stage().id().equals(puzzleId))
                .findFirst();
    }

    private int idleEnemies(Level level, int par) {
        return Diagnosis.idleSharks(solver, level, par).size()
                + Diagnosis.idleZombies(solver, level, par).size();
    }

    /** The message without the file's name, which has a column of its own. */
    private static String reason(Checked broken) {
        if (!broken.message().startsWith(broken.file() + ":")) {
            return broken.message();
        }
        String rest = broken.message().substring(broken.file().length() + 1);
        return rest.startsWith(" ") ? rest.strip() : "line " + rest;
    }

    private void addRow(List<String> cells) {
        text.append(cells.stream().map(CheckTable::cell).collect(Collectors.joining(",", "", "\n")));
    }

    private static String cell(String words) {
        String plain = FORMULA.matcher(UserText.printable(words)).replaceAll("$1'");
        String kept = NUMERIC.matcher(plain).matches() || WORDED.matcher(plain).matches() ? "'" + plain : plain;
        boolean needsQuotes = kept.contains(",") || kept.contains(";") || kept.contains("\"");
        return needsQuotes ? '"' + kept.replace("\"", "\"\"") + '"' : kept;
    }

    /** Excel reads a file as UTF-8 only if it has a byte order mark. Scripts are spared one where it makes no difference. */
    String text() {
        return text.chars().allMatch(letter -> letter < 0x80) ? text.toString() : "\uFEFF" + text;
    }
}
