package deadwater.base.device;

/** Two sources as one: a button is held while either of them holds it. */
public record MergedButtons(Buttons first, Buttons second) implements Buttons {
    @Override
    public int poll(long nowMillis) {
        return first.poll(nowMillis) | second.poll(nowMillis);
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return Math.min(first.nextPollAt(nowMillis), second.nextPollAt(nowMillis));
    }

    @Override
    public boolean ended() {
        return first.ended() || second.ended();
    }
}
