package deadwater.base.device;

/** Plays sounds in the background. */
public interface Speaker {
    Speaker SILENT = sound -> {};

    /** Starts a sound. Never blocks, throws or allocates, even if the speaker has failed. */
    void play(Sound sound);
}
