package deadwater.game.session;

import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SavedGame;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.generate.Variation;
import deadwater.rules.solve.SearchService;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A player's progress through the worlds: what is won, and what comes next. */
public final class WorldProgress {
    private final Progress progress;
    private final Catalog catalog;

    public WorldProgress(Progress progress, Catalog catalog) {
        this.progress = progress;
        this.catalog = catalog;
    }

    /** The playlist; or else the campaign, and then the worlds of the data folder once they have been read. */
    public List<World> worlds() {
        return catalog.offered();
    }

    /** With a playlist, nothing is offered but its worlds. */
    public boolean hasPlaylist() {
        return catalog.hasPlaylist();
    }

    /** The worlds that lead from one to the next, and that "play on" goes through. */
    public List<World> mainWorlds() {
        return hasPlaylist() ? worlds() : Campaign.worlds();
    }

    private boolean isPassed(Place place) {
        return progress.isPassed(place.stage().puzzleId());
    }

    private boolean isWon(Place place) {
        return progress.win(place.stage().puzzleId()) != null;
    }

    /** The first level of these worlds that is still to be played, or else the first that was skipped. */
    public Optional<Place> unfinished(List<World> worlds) {
        return first(worlds, stage -> !progress.isPassed(stage.puzzleId()))
                .or(() -> first(worlds, stage -> progress.win(stage.puzzleId()) == null));
    }

    /** Where the player stopped: in the level that they last played, or else in the next that is still to be played. */
    public Optional<Place> whereStopped() {
        String last = progress.lastStage();
        boolean isSkipped = progress.isPassed(last) && progress.win(last) == null;
        boolean isBegun = !isSkipped
                && progress.games().stream().anyMatch(game -> game.id().equals(last));
        Optional<Place> place = placeOfPuzzle(last);
        while (!isBegun && place.isPresent() && isPassed(place.get())) {
            place = after(place.get());
        }
        return place.or(() -> unfinished(mainWorlds()));
    }

    /**
     * Whether the win that has just been made in a place finishes some worlds: it is in their last level, and none is left
     * to play, or else it is the last win that they lacked.
     */
    public boolean finishes(List<World> worlds, Place won, boolean isFirstWin) {
        List<Place> places = places(worlds);
        boolean isLast = places.get(places.size() - 1).equals(won);
        return isWon(won)
                && places.contains(won)
                && (isLast
                        ? places.stream().allMatch(this::isPassed)
                        : isFirstWin && places.stream().allMatch(this::isWon));
    }

    public Totals totals(List<World> worlds) {
        List<Place> places = places(worlds);
        return Totals.of(
                places.size(),
                places.stream()
                        .map(place -> progress.win(place.stage().puzzleId()))
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** The level after this one; empty at the end of the main worlds, or of any other world. */
    public Optional<Place> after(Place place) {
        if (place.index() + 1 < place.world().stages().size()) {
            return Optional.of(new Place(place.world(), place.index() + 1));
        }
        List<World> mainWorlds = mainWorlds();
        int next = mainWorlds.indexOf(place.world()) + 1;
        return next > 0 && next < mainWorlds.size()
                ? Optional.of(new Place(mainWorlds.get(next), 0))
                : Optional.empty();
    }

    public Optional<Place> placeOf(String stageId) {
        return first(worlds(), stage -> stage.id().equals(stageId));
    }

    /** The stage that a puzzle was opened from, or else one with the same puzzle, and if possible the same name. */
    public Optional<Place> placeOf(Puzzle puzzle) {
        String name = puzzle.level().name();
        return placeOf(puzzle.stageId())
                .or(() -> first(
                        worlds(),
                        stage -> stage.puzzleId().equals(puzzle.id())
                                && stage.name().equals(name)))
                .or(() -> placeOfPuzzle(puzzle.id()));
    }

    public Optional<Place> placeOf(Level level) {
        return placeOf(Puzzle.stage(PuzzleIds.of(level), "", "", level));
    }

    public Optional<Place> placeOfPuzzle(String id) {
        return first(worlds(), stage -> stage.puzzleId().equals(id));
    }

    /** False until the data folder has been read. */
    boolean knowsEveryLevel() {
        return catalog.isRead();
    }

    /** The ids of the levels that are on a list, whether or not the playlist offers them. */
    public Set<String> listedIds() {
        return Stream.concat(Campaign.worlds().stream(), catalog.worlds().stream())
                .flatMap(world -> world.stages().stream())
                .map(Stage::puzzleId)
                .collect(Collectors.toSet());
    }

    /** The level that has this id in the save. A code's takes long to make, so ask for it in a job. */
    Optional<Function<SearchService, Level>> levelOf(String id) {
        return id.startsWith(Puzzle.CODE_PREFIX) || id.startsWith(Puzzle.EARLY_PREFIX)
                ? PuzzleCode.tryParse(id.substring(id.indexOf('-') + 1))
                        .map(code -> searchService -> searchService.levelOf(code))
                : placeOfPuzzle(id).map(place -> searchService -> place.stage().level());
    }

    /** The puzzle that a saved game is in, with the level as it was saved. */
    public Puzzle puzzleOf(SavedGame game, LongSupplier today) {
        String id = game.id();
        Optional<PuzzleCode> code = PuzzleCode.tryParse(id.substring(id.indexOf('-') + 1));
        if (code.isPresent() && EndlessRun.isRound(id)) {
            return Puzzle.endless(code.get(), progress.endless().round(), game.level());
        }
        if (code.isPresent() && id.startsWith(Puzzle.EARLY_PREFIX)) {
            long day = Dailies.dayOf(code.get(), today.getAsLong()).orElse(0);
            return Puzzle.early(Puzzle.PuzzleKind.CODE, code.get(), game.level(), day);
        }
        if (code.isPresent() && id.startsWith(Puzzle.CODE_PREFIX)) {
            OptionalLong day = Dailies.dayOf(code.get(), today.getAsLong());
            return day.isPresent()
                    ? Puzzle.daily(day.getAsLong(), game.level())
                    : Puzzle.coded(code.get(), game.level());
        }
        Puzzle unplaced = Puzzle.stage(id, "", "", game.level());
        return placeOf(unplaced)
                // A level of the campaign may have been saved under its name in another language.
                .map(place -> place.stage().id().equals(id)
                        ? place.puzzle()
                        : Puzzle.stage(id, place.stage().id(), place.number(), unplaced.level()))
                .orElse(unplaced);
    }

    /** The levels that the attract loop may solve without spoiling them: each world's first, and those that are won. */
    public List<Stage> demoStages() {
        return places(mainWorlds()).stream()
                .filter(place -> place.index() == 0 || isWon(place))
                .map(Place::stage)
                .toList();
    }

    /** What the levels that the player has won in the campaign add to the plain rules. */
    public Set<Variation> variationsMet() {
        Set<Variation> met = EnumSet.noneOf(Variation.class);
        places(Campaign.worlds()).stream()
                .filter(this::isWon)
                .forEach(place -> met.addAll(Variation.in(place.stage().level())));
        return met;
    }

    public int levelsWon() {
        return progress.levelsWon();
    }

    /** Whether any level of this world of the campaign has been won. */
    public boolean hasWinIn(String worldId) {
        for (World world : Campaign.worlds()) {
            if (world.id().equals(worldId)) {
                return Place.allIn(world).stream().anyMatch(this::isWon);
            }
        }
        throw new IllegalArgumentException("no world is called " + worldId);
    }

    private static Optional<Place> first(List<World> worlds, Predicate<Stage> wanted) {
        for (World world : worlds) {
            for (int index = 0; index < world.stages().size(); index++) {
                if (wanted.test(world.stages().get(index))) {
                    return Optional.of(new Place(world, index));
                }
            }
        }
        return Optional.empty();
    }

    private static List<Place> places(List<World> worlds) {
        List<Place> places = new ArrayList<>();
        for (World world : worlds) {
            places.addAll(Place.allIn(world));
        }
        return places;
    }
}
