package deadwater.game.model;

import deadwater.base.text.Text;

/** One thing that the buttons do on a screen. It names no key, since each host has its own. */
public record Prompt(Input control, Object text) {
    public String verb() {
        return text instanceof Text key ? key.get() : (String) text;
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
