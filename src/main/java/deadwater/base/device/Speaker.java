package deadwater.base.device;

/** Plays sounds beside the game. */
public interface Speaker {
    Speaker SILENT = sound -> {};

    /** Starts a sound. Never blocks, throws or allocates, whatever has become of the speaker. */
    void play(Sound sound);
}
