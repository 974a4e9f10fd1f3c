package deadwater.game.session;

import deadwater.game.progress.Progress;
import java.util.List;
import java.util.Optional;

/** One player, whose progress is what is on the disk. */
public record Owner(Progress progress) implements Players {
    @Override
    public boolean ownsDevice() {
        return true;
    }

    @Override
    public Optional<List<Integer>> bestOn(long epochDay) {
        return Optional.empty();
    }

    @Override
    public boolean leave() {
        return false;
    }
}
