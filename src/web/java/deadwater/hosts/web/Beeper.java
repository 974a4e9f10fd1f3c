package deadwater.hosts.web;

import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Imitates the piezo. A new sound cuts off the last, as it does there. */
final class Beeper implements Speaker {
    private static final float LOUDNESS = 0.05f;
    // A note that starts or stops at full volume clicks.
    private static final float FADE_SECONDS = 0.001f;

    private @Nullable AudioContext audio;
    private @Nullable GainNode playing;

    @Override
    public void play(Sound sound) {
        if (audio == null) {
            audio = open();
        }
        if (audio != null) {
            play(audio, sound);
        }
    }

    private void play(AudioContext context, Sound sound) {
        context.resume();
        if (playing != null) {
            playing.disconnect();
        }
        OscillatorNode tone = context.createOscillator();
        GainNode volume = context.createGain();
        tone.setType(OscillatorNode.TYPE_SQUARE);
        double time = context.getCurrentTime();
        volume.getGain().setValue(0);
        volume.getGain().setTargetAtTime(LOUDNESS, time, FADE_SECONDS);
        for (int note = 0; note < sound.notes(); note++) {
            tone.getFrequency().setValueAtTime(sound.hertz(note), time);
            time += sound.millis(note) / 1000.0;
        }
        volume.getGain().setTargetAtTime(0, time, FADE_SECONDS);
        tone.connect(volume);
        volume.connect(context.getDestination());
        tone.start();
        tone.stop(time + 10 * FADE_SECONDS);
        playing = volume;
    }

    /** Null if the browser has no sound to give. */
    @JSBody(script = "try { return new AudioContext(); } catch (e) { return null; }")
    private static native @Nullable AudioContext open();
}
