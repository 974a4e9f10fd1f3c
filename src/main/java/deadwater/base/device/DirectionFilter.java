package deadwater.base.device;

/**
 * Turns one push of a direction pad or a stick into one direction. The first contact counts at once. An adjacent contact
 * is ignored as accidental, unless the thumb rolls over to it and stays there. Keyboards are not filtered, since a typist
 * often presses one key before the last is up. Allocates nothing.
 */
public final class DirectionFilter implements Buttons {
    /** How long an adjacent contact must stay closed on its own to count as a new direction. */
    private static final int ROLL_MILLIS = 60;

    /** Contacts that close within this time were closed by one push, and either may be the one that was meant. */
    private static final int TOGETHER_MILLIS = 50;

    /** Replaces {@link #ROLL_MILLIS} for a contact that closed together with the first. */
    private static final int PUSH_MILLIS = 250;

    /** A contact that is closed for this long has stuck, and must not block its neighbours. */
    private static final int STUCK_MILLIS = 10_000;

    private static final int VERTICAL = Button.UP.bit() | Button.DOWN.bit();
    private static final int HORIZONTAL = Button.LEFT.bit() | Button.RIGHT.bit();

    private final Buttons source;

    // Whatever is closed at the first poll has stuck too.
    private int stuck = VERTICAL | HORIZONTAL;
    private int closed;
    private int direction;
    private long pushedAt;
    private int ofThisPush;
    private long rollsAt = Clock.NEVER;

    public DirectionFilter(Buttons source) {
        this.source = source;
    }

    @Override
    public int poll(long nowMillis) {
        int held = source.poll(nowMillis);
        if (direction != 0 && nowMillis - pushedAt >= STUCK_MILLIS) {
            stuck |= direction;
        }
        stuck &= held;
        follow(held & (VERTICAL | HORIZONTAL) & ~stuck, nowMillis);
        return (held & ~closed) | direction;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return Math.min(rollsAt, source.nextPollAt(nowMillis));
    }

    @Override
    public boolean ended() {
        return source.ended();
    }

    private void follow(int contacts, long now) {
        int fresh = contacts & ~closed;
        int stayed = contacts & closed;
        closed = contacts;
        direction &= contacts;
        // The opposite direction is never touched by accident, so it counts at once.
        int neighbours = ((stayed & VERTICAL) != 0 ? HORIZONTAL : 0) | ((stayed & HORIZONTAL) != 0 ? VERTICAL : 0);
        if ((fresh & ~neighbours) != 0) {
            push(Integer.lowestOneBit(fresh & ~neighbours), now);
        }
        if (now - pushedAt < TOGETHER_MILLIS) {
            ofThisPush |= fresh;
        }
        if (direction != 0 || Integer.bitCount(contacts) != 1) {
            rollsAt = Clock.NEVER;
        } else if (rollsAt == Clock.NEVER) {
            rollsAt = now + ((contacts & ofThisPush) != 0 ? PUSH_MILLIS : ROLL_MILLIS);
        } else if (now >= rollsAt) {
            push(contacts, now);
        }
    }

    private void push(int contact, long now) {
        direction = contact;
        ofThisPush = contact;
        pushedAt = now;
        rollsAt = Clock.NEVER;
    }
}
