package deadwater.game.model;

/** One thing that the buttons do on a screen. It names no key, since each host has its own. */
public record Prompt(Input control, String verb) {
    public enum Input {
        PAD,
        A,
        HOLD_A,
        B,
        MENU,
        HOLD_MENU,
        ANY
    }
}
