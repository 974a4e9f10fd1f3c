package deadwater.leds.animation;

/** Motion that starts and stops gently. */
final class Easing {
    private Easing() {}

    /** The point {@code t} of the way through a move, by smoothstep; {@code t} is held to 0..1. */
    static float between(float from, float to, float t) {
        float held = Math.max(0, Math.min(1, t));
        return from + (to - from) * held * held * (3 - 2 * held);
    }
}
