package deadwater.game.screens.lesson;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.Painters;
import deadwater.game.screens.show.Slide;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A rule or a button, taught before it is needed: a card that names it, and then a level in which to try it. The levels
 * are as large as the campaign's, so that every panel draws them with the sprites that the player is about to meet.
 */
enum Lesson {
    GOAL(
            Icon.DIVER,
            Text.LESSON_GOAL,
            Text.LESSON_GOAL_LED,
            Text.LESSON_GOAL_CARD_LED,
            Text.LESSON_GOAL_HELP,
            inWater("", ".......", ".P...E.", "......."),
            "RRRR"),
    SHARK(
            Icon.SHARK,
            Text.LESSON_SHARK,
            Text.LESSON_SHARK_LED,
            Text.LESSON_SHARK_CARD_LED,
            Text.LESSON_SHARK_HELP,
            inWater("shark: 3,2 3,4", ".......", "P.....E", "......."),
            "RRR"),
    ZOMBIE(
            Icon.ZOMBIE,
            Text.LESSON_ZOMBIE,
            Text.LESSON_ZOMBIE_LED,
            Text.LESSON_ZOMBIE_CARD_LED,
            Text.LESSON_ZOMBIE_HELP,
            inWater("", "E......", "...P.Z.", "......."),
            "WWWLLLU"),
    TIE(
            Icon.FORK,
            Text.LESSON_TIE,
            Text.LESSON_TIE_LED,
            Text.LESSON_TIE_CARD_LED,
            Text.LESSON_TIE_HELP,
            inRock("", "##...##", "P..#.ZE", "##...##"),
            "RRWDRRURR"),
    SLIDE(
            Icon.SLIDE,
            Text.LESSON_SLIDE,
            Text.LESSON_SLIDE_LED,
            Text.LESSON_SLIDE_CARD_LED,
            Text.LESSON_SLIDE_HELP,
            "move: slide\n.......\nP.....#\n.......\n.......\n#E.....\n.....#.\n.......",
            "RDL"),
    GRAB(
            Icon.GRAB,
            Text.LESSON_GRAB,
            Text.LESSON_GRAB_LED,
            Text.LESSON_GRAB_CARD_LED,
            Text.LESSON_GRAB_HELP,
            inWater("zombie: grab", "E......", "..P...Z", "......."),
            "WWW"),
    HUNGRY(
            Icon.HUNGRY,
            Text.LESSON_HUNGRY,
            Text.LESSON_HUNGRY_LED,
            Text.LESSON_HUNGRY_CARD_LED,
            Text.LESSON_HUNGRY_HELP,
            "hungry: yes\nshark: 3,1 3,4\n#######\n###.###\n###.###\nP....ZE\n###.###\n#######\n#######",
            "RRWWWRRRR"),
    STACK(
            Icon.CROWD,
            Text.LESSON_STACK,
            Text.LESSON_STACK_LED,
            Text.LESSON_STACK_CARD_LED,
            Text.LESSON_STACK_HELP,
            inWater("", "E...#Z.", "...P...", "....#Z."),
            "WWLLLU"),
    GATE(
            Icon.GATE,
            Text.LESSON_GATE,
            Text.LESSON_GATE_LED,
            Text.LESSON_GATE_CARD_LED,
            Text.LESSON_GATE_HELP,
            "Z..#...\n...#...\n.###...\nP*.=.E.\n.###...\n...#...\n...#...",
            "RRWWRRR"),
    WAIT(
            Icon.WAIT,
            Text.LESSON_WAIT,
            Text.LESSON_WAIT_LED,
            Text.LESSON_WAIT_CARD_LED,
            Text.LESSON_WAIT_HELP,
            "shark: 3,2 3,5\n#######\n#######\n###.###\n##P..E#\n###.###\n###.###\n#######",
            "WWRRR"),
    PEEK(
            Icon.EYE,
            Text.LESSON_PEEK,
            Text.LESSON_PEEK_LED,
            Text.LESSON_PEEK_CARD_LED,
            Text.LESSON_PEEK_HELP,
            inWater("shark: 3,2 5,2 5,4", ".......", ".P....E", "......."),
            ""),
    HINT(
            Icon.HINT,
            Text.LESSON_HINT,
            Text.LESSON_HINT_LED,
            Text.LESSON_HINT_CARD_LED,
            Text.LESSON_HINT_HELP,
            inWater("", ".#E.#..", ".##.#..", ".P....."),
            "RRUUL");

    private static final int DIRECTION_MILLIS = 720;
    private static final int LEAD_IN_MILLIS = 4_000;

    private final Icon icon;
    private final Text label;
    private final Text menuWord;
    private final Text word;
    private final Text caption;
    private final String level;
    private final String moves;

    /** Left alone, a lesson plays its moves. One with none peeks at its level. */
    Lesson(Icon icon, Text label, Text menuWord, Text word, Text caption, String level, String moves) {
        this.icon = icon;
        this.label = label;
        this.menuWord = menuWord;
        this.word = word;
        this.caption = caption;
        this.level = level;
        this.moves = moves;
    }

    /** A level file whose rows 2 to 4 are these, with open water above and below them. */
    private static String inWater(String headers, String... rows) {
        return between(".......\n", headers, rows);
    }

    private static String inRock(String headers, String... rows) {
        return between("#######\n", headers, rows);
    }

    private static String between(String filling, String headers, String... rows) {
        return headers + "\n" + filling.repeat(2) + String.join("\n", rows) + "\n" + filling.repeat(2);
    }

    /**
     * A rule counts as learned once the world that teaches it has a win, and stacks once the world after theirs has. Waiting and peeking come before the second
     * level, which is the first that needs them, and ties first matter in the last level of the zombies' world.
     *
     * @param isFirst whether the level is the first that this player is shown
     */
    boolean isDue(Level next, WorldProgress worldProgress, boolean isFirst) {
        int levelsWon = worldProgress.levelsWon();
        return switch (this) {
            case GOAL -> levelsWon == 0;
            case SHARK -> !next.sharks().isEmpty() && !worldProgress.hasWinIn("shark");
            case ZOMBIE -> !next.zombies().isEmpty() && !worldProgress.hasWinIn("zombie");
            case TIE -> !next.zombies().isEmpty() && isAtLastLevelOf("zombie", worldProgress);
            case SLIDE -> next.rules().slide() && !worldProgress.hasWinIn("slide");
            case GRAB -> next.rules().grab() && !worldProgress.hasWinIn("grab");
            case HUNGRY -> next.rules().hungry() && !worldProgress.hasWinIn("hungry");
            case STACK -> next.zombies().size() > 1 && !worldProgress.hasWinIn("both");
            case GATE -> next.grid().hasGates() && !worldProgress.hasWinIn("gate");
            case WAIT, PEEK -> levelsWon <= 1 && !isFirst;
            case HINT -> levelsWon == 2;
        };
    }

    private static boolean isAtLastLevelOf(String worldId, WorldProgress worldProgress) {
        List<World> world = Campaign.worlds().stream()
                .filter(each -> each.id().equals(worldId))
                .toList();
        return worldProgress
                .unfinished(world)
                .filter(next -> next.index() == next.world().stages().size() - 1)
                .isPresent();
    }

    /** Its name in the save. */
    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Level level() {
        return LevelFile.parse(name(), level);
    }

    List<Move> moves() {
        return Move.parse(moves);
    }

    /** How long the board waits after the cards, before it plays itself. A stranger needs time to find the pad. */
    int leadInMillis(List<Slide> cards) {
        return this == GOAL ? Math.max(0, LEAD_IN_MILLIS - cards.get(0).millis()) : 0;
    }

    String title() {
        return Text.LESSON_TITLE.with(label);
    }

    String caption() {
        return caption.get();
    }

    Content.Notice notice() {
        return new Content.Notice(icon, word.get());
    }

    /** The button that it is about, beside the pad. */
    @Nullable
    Button button() {
        return this == PEEK || this == HINT ? Button.MENU : this == WAIT ? Button.A : null;
    }

    List<Slide> cards(Painters painters) {
        List<Slide> cards = new ArrayList<>();
        if (this == PEEK) {
            cards.add(Slide.toRead(painters, icon, menuWord.get(), caption()));
        }
        cards.add(Slide.toRead(painters, icon, word.get(), caption()));
        if (this == HINT) {
            cards.add(Slide.toRead(painters, Icon.RIGHT, menuWord.get(), caption()));
        }
        for (int i = 0; this == TIE && i < Move.DIRECTIONS; i++) {
            cards.add(Slide.card(DIRECTION_MILLIS, Icon.of(Move.of(i)), (i + 1) + ".", caption()));
        }
        return cards;
    }

    MenuItem item() {

        return new MenuItem(Choice.LESSON, name(), icon, menuWord, label.get(), caption());
    }
}
