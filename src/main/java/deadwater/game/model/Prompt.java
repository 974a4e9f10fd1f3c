package deadwater.game.model;

import deadwater.base.text.Text;

/** One thing that the buttons do on a screen. It names no key, since each host has its own. */
public record Prompt(Input control, Text text) {
    public String verb() {
        return text.get();
    }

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
