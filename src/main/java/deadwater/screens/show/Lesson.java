package deadwater.screens.show;

import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.puzzle.campaign.Campaign;
import deadwater.puzzle.campaign.World;
import deadwater.puzzle.format.LevelFile;
import deadwater.screens.Painters;
import deadwater.session.Journey;
import deadwater.view.art.Icon;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import java.util.ArrayList;
import java.util.List;

/**
 * A rule or a button, shown before it is needed: a card that names it, and then a level that acts it out. The levels are
 * as large as the campaign's, so that every panel draws them with the sprites that the player is about to meet.
 */
enum Lesson {
    GOAL(Icon.DIVER, "YOU", "Steer the diver to the exit.", board("", ".......", ".P...E.", "......."), "RRRR"),
    SHARK(
            Icon.SHARK,
            "SHARK",
            "A shark swims to and fro. Keep out of its way.",
            board("shark: 3,2 3,4", ".......", "P.....E", "......."),
            "RRR"),
    ZOMBIE(
            Icon.ZOMBIE,
            "ZOMBIE",
            "A zombie only blocks you. Just never walk into it.",
            board("", "E......", ".P...Z.", "......."),
            "WWWWWUL"),
    TIE(
            Icon.FORK,
            "TIE",
            "In a tie, a zombie tries up, right, down, then left.",
            board("", "E......", ".P.#Z..", "......."),
            "WWW"),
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
            board("zombie: grab", "E......", ".P...Z.", "......."),
            "WWW"),
    HUNGRY(
            Icon.HUNGRY,
            "YUM",
            "A hungry shark eats zombies. Lead them to it.",
            board("hungry: yes\nshark: 3,2 3,4", "E......", "P.....Z", "......."),
            "WWWU"),
    STACK(
            Icon.CROWD,
            "STACK",
            "Zombies that meet go on as one stack.",
            board("", "E...#Z.", "P......", "....#Z."),
            "WWWWU"),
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
            board("shark: 3,2 3,5", "###.###", "..P..E.", "###.###"),
            "WWRRR"),
    PEEK(
            Icon.EYE,
            "HOLD MENU",
            "Peek to see where each enemy will go.",
            board("shark: 3,2 5,2 5,4", ".......", ".P....E", "......."),
            ""),
    HINT(Icon.HINT, "MENU", "Stuck? The menu has a hint, and can skip a level.", "", "");

    private static final int DIRECTION_MILLIS = 720;

    private final Icon icon;
    private final String word;
    private final String caption;
    private final String level;
    private final String moves;

    /** A lesson with no level is its card alone, and one with no moves peeks at its level. */
    Lesson(Icon icon, String word, String caption, String level, String moves) {
        this.icon = icon;
        this.word = word;
        this.caption = caption;
        this.level = level;
        this.moves = moves;
    }

    /** A level file whose rows 2 to 4 are these, with open water above and below them. */
    private static String board(String headers, String... rows) {
        String water = ".......\n.......\n";
        return headers + "\n" + water + String.join("\n", rows) + "\n" + water;
    }

    /**
     * A rule counts as learned once the world that teaches it has a win, and stacks once the world after theirs has. Waiting and peeking come before the second
     * level, which is the first that needs them, and ties first matter in the last level of the zombies' world.
     *
     * @param isFirst whether the level is the first that this player is shown
     */
    boolean isDue(Level next, Journey journey, boolean isFirst) {
        int levelsWon = journey.levelsWon();
        return switch (this) {
            case GOAL -> levelsWon == 0;
            case SHARK -> !next.sharks().isEmpty() && !journey.hasWinIn("shark");
            case ZOMBIE -> !next.zombies().isEmpty() && !journey.hasWinIn("zombie");
            case TIE -> !next.zombies().isEmpty() && isAtLastLevelOf("zombie", journey);
            case SLIDE -> next.rules().slide() && !journey.hasWinIn("slide");
            case GRAB -> next.rules().grab() && !journey.hasWinIn("grab");
            case HUNGRY -> next.rules().hungry() && !journey.hasWinIn("hungry");
            case STACK -> next.zombies().size() > 1 && !journey.hasWinIn("both");
            case GATE -> next.grid().hasGates() && !journey.hasWinIn("gate");
            case WAIT, PEEK -> levelsWon <= 1 && !isFirst;
            case HINT -> levelsWon == 2;
        };
    }

    private static boolean isAtLastLevelOf(String worldId, Journey journey) {
        List<World> world = Campaign.worlds().stream()
                .filter(each -> each.id().equals(worldId))
                .toList();
        return journey.unfinished(world)
                .filter(next -> next.index() == next.world().stages().size() - 1)
                .isPresent();
    }

    List<Slide> slides(Painters painters) {
        Slide card = Slide.toRead(painters, icon, word, caption);
        List<Slide> slides = new ArrayList<>(List.of(card));
        for (int i = 0; this == TIE && i < Move.DIRECTIONS; i++) {
            slides.add(Slide.card(DIRECTION_MILLIS, Icon.of(Move.of(i)), (i + 1) + ".", caption));
        }
        if (level.isEmpty()) {
            return slides;
        }
        Level stage = LevelFile.parse(name(), level);
        Slide demo = moves.isEmpty()
                ? Demo.peek(painters, stage, caption)
                : Demo.slide(painters, stage, Move.parse(moves), caption);
        slides.replaceAll(slide -> slide.over(demo.animation()));
        slides.add(demo);
        slides.replaceAll(slide -> slide.teaching(button()));
        return slides;
    }

    private List<Prompt> button() {
        return switch (this) {
            case WAIT -> List.of(new Prompt(Control.A, "wait"));
            case PEEK -> List.of(new Prompt(Control.HOLD_MENU, "peek"));
            default -> List.of();
        };
    }
}
