package deadwater.game.screens;

import deadwater.base.device.Display;
import deadwater.base.device.Shades;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.game.progress.Preferences;
import deadwater.game.progress.Preferences.ChosenWalls;
import deadwater.game.progress.Progress;
import deadwater.leds.animation.Tempo;

/** The player's preferences, applied to the display and the speaker. Allocates nothing until one changes. */
public final class Settings implements Speaker {
    private final Display display;
    private final Speaker speaker;
    private final Progress progress;
    private final LanguageSetting language;
    private final int configuredBrightness;
    private final boolean offersSound;
    private final boolean dimAtFirst;
    private boolean calmByRequest;
    private boolean showsSearch;

    public Settings(
            Display display,
            Speaker speaker,
            Progress progress,
            int configuredBrightness,
            boolean offersSound,
            LanguageSetting language) {
        this.language = language;
        this.offersSound = offersSound;
        dimAtFirst = display.shades() == Shades.TWO_TONES;
        this.display = display;
        this.speaker = speaker;
        this.progress = progress;
        this.configuredBrightness = configuredBrightness;
    }

    public Preferences preferences() {
        return calmByRequest ? progress.preferences().withCalm(true) : progress.preferences();
    }

    /** Makes motion calm on the system's behalf, which is not saved. */
    public void preferCalm(boolean calm) {
        calmByRequest = calm;
    }

    public void change(Preferences preferences) {
        calmByRequest &= preferences.calm();
        progress.preferences(
                calmByRequest ? preferences.withCalm(progress.preferences().calm()) : preferences);
        apply();
    }

    public LanguageSetting language() {
        return language;
    }

    /** Sets the display and the language as the preferences say. */
    public void apply() {
        language.apply();
        display.brightness(brightness());
        display.dimWalls(
                preferences().walls() == ChosenWalls.NOT_YET
                        ? dimAtFirst
                        : preferences().walls() == ChosenWalls.DIM);
    }

    /** False if the config has switched the sound off for good. */
    public boolean offersSound() {
        return offersSound;
    }

    public int brightness() {
        int chosen = progress.preferences().brightness();
        return chosen == Preferences.CONFIGURED ? configuredBrightness : chosen;
    }

    /** Whether boards are shown with the zombies' search on them. That is not saved. */
    public boolean showsSearch() {
        return showsSearch;
    }

    public void showSearch(boolean on) {
        showsSearch = on;
    }

    public Tempo tempo() {
        return calmByRequest || progress.preferences().calm() ? Tempo.CALM : Tempo.LIVELY;
    }

    @Override
    public void play(Sound sound) {
        if (offersSound && progress.preferences().sound()) {
            speaker.play(sound);
        }
    }
}
