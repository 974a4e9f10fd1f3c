package deadwater.base.device;

/** Several sources as one: a button is held while any of them holds it. */
public final class MergedButtons implements Buttons {
    private final Buttons[] sources;

    public MergedButtons(Buttons... sources) {
        this.sources = sources.clone();
    }

    @Override
    public int poll(long nowMillis) {
        int held = 0;
        for (Buttons source : sources) {
            held |= source.poll(nowMillis);
        }
        return held;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        long earliest = Clock.NEVER;
        for (Buttons source : sources) {
            earliest = Math.min(earliest, source.nextPollAt(nowMillis));
        }
        return earliest;
    }

    @Override
    public boolean ended() {
        for (Buttons source : sources) {
            if (source.ended()) {
                return true;
            }
        }
        return false;
    }
}
