package deadwater.game.screens.lesson;

import deadwater.base.device.Button;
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
    GOAL(Icon.DIVER, "YOU", "Steer the diver to the exit.", inWater("", ".......", ".P...E.", "......."), "RRRR"),
    SHARK(
            Icon.SHARK,
            "SHARK",
            "A shark swims to and fro. Keep out of its way.",
            inWater("shark: 3,2 3,4", ".......", "P.....E", "......."),
            "RRR"),
    ZOMBIE(
            Icon.ZOMBIE,
            "ZOMBIE",
            "A zombie only blocks you. Just never walk into it.",
            inWater("", "E......", "...P.Z.", "......."),
            "WWWLLLU"),
    TIE(
            Icon.FORK,
            "TIE",
            "In a tie, a zombie tries up, right, down, then left.",
            inRock("", "##...##", "P..#.ZE", "##...##"),
            "RRWDRRURR"),
    SLIDE(
            Icon.SLIDE,
            "SLIDE",
            "You slide until a wall stops you. Stop on the exit.",
            "move: slide\n.......\nP.....#\n.......\n.......\n#E.....\n.....#.\n.......",
            "RDL"),
    GRAB(
            Icon.GRAB,
            "GRAB",
            "This zombie grabs you from the next cell.",
            inWater("zombie: grab", "E......", "..P...Z", "......."),
            "WWW"),
    HUNGRY(
            Icon.HUNGRY,
            "YUM",
            "A hungry shark eats zombies. Lead them to it.",
            "hungry: yes\nshark: 3,1 3,4\n#######\n###.###\n###.###\nP....ZE\n###.###\n#######\n#######",
            "RRWWWRRRR"),
    STACK(
            Icon.CROWD,
            "STACK",
            "Zombies that meet go on as one stack.",
            inWater("", "E...#Z.", "...P...", "....#Z."),
            "WWLLLU"),
    GATE(
            Icon.GATE,
            "GATE",
            "Gates are open while anyone is on a plate.",
            "Z..#...\n...#...\n.###...\nP*.=.E.\n.###...\n...#...\n...#...",
            "RRWWRRR"),
    WAIT(
            Icon.WAIT,
            "A",
            "Waiting a turn lets the shark pass.",
            "shark: 3,2 3,5\n#######\n#######\n###.###\n##P..E#\n###.###\n###.###\n#######",
            "WWRRR"),
    PEEK(
            Icon.EYE,
            "HOLD MENU",
            "Peek to see where each enemy will go.",
            inWater("shark: 3,2 5,2 5,4", ".......", ".P....E", "......."),
            ""),
    HINT(
            Icon.HINT,
            "MENU",
            "Stuck? The menu has a hint, and can skip a level.",
            inWater("", ".#E.#..", ".##.#..", ".P....."),
            "RRUUL");

    private static final int DIRECTION_MILLIS = 720;
    private static final int INVITATION_MILLIS = 4_000;

    private final Icon icon;
    private final String word;
    private final String caption;
    private final String level;
    private final String moves;

    /** Left alone, a lesson plays its moves. One with none peeks at its level. */
    Lesson(Icon icon, String word, String caption, String level, String moves) {
        this.icon = icon;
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

    Level level() {
        return LevelFile.parse(name(), level);
    }

    List<Move> moves() {
        return Move.parse(moves);
    }

    /** How long the board waits after the cards, before it plays itself. A stranger needs time to find the pad. */
    int leadInMillis(List<Slide> cards) {
        return this == GOAL ? Math.max(0, INVITATION_MILLIS - cards.get(0).millis()) : 0;
    }

    String caption() {
        return caption;
    }

    Content.Notice notice() {
        return new Content.Notice(icon, word);
    }

    /** The button that it is about, beside the pad. */
    @Nullable
    Button button() {
        return this == PEEK || this == HINT ? Button.MENU : this == WAIT ? Button.A : null;
    }

    List<Slide> cards(Painters painters) {
        List<Slide> cards = new ArrayList<>(List.of(Slide.toRead(painters, icon, word, caption)));
        for (int i = 0; this == TIE && i < Move.DIRECTIONS; i++) {
            cards.add(Slide.card(DIRECTION_MILLIS, Icon.of(Move.of(i)), (i + 1) + ".", caption));
        }
        return cards;
    }

    MenuItem item() {
        String label = name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        return new MenuItem(Choice.LESSON, name(), icon, name(), label, caption, 0);
    }
}
