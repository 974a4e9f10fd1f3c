package deadwater.hosts.desktop;

import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import java.nio.ByteBuffer;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.slf4j.LoggerFactory;

/** Imitates the piezo on the desktop's audio, from a thread of its own. Of the sounds that wait, the newest wins. */
final class AudioSpeaker implements Speaker, AutoCloseable {
    interface Mixer {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    static final int SAMPLES_PER_SECOND = 44_100;

    private static final int AMPLITUDE = 2600;
    // A note that starts or stops at full volume clicks.
    private static final double FADE_SAMPLES = 90;

    private final BlockingQueue<Sound> waiting = new ArrayBlockingQueue<>(1);
    private final Thread thread;

    AudioSpeaker(Mixer mixer) {
        thread = new Thread(() -> run(mixer), "audio");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void play(Sound sound) {
        waiting.clear();
        waiting.add(sound);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void run(Mixer mixer) {
        AudioFormat format = new AudioFormat(SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
        try {
            // With sound switched off, the audio device is never opened.
            Sound first = waiting.take();
            try (SourceDataLine line = mixer.line(format)) {
                line.open(format);
                for (Sound sound = first; ; sound = waiting.take()) {
                    byte[] wave = wave(sound);
                    line.start();
                    line.write(wave, 0, wave.length);
                    line.drain();
                    line.stop();
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (LineUnavailableException | IllegalArgumentException e) {
            LoggerFactory.getLogger(AudioSpeaker.class).info("No audio output is free; playing without sound");
        }
    }

    private static byte[] wave(Sound sound) {
        int total = IntStream.range(0, sound.notes())
                .map(note -> samples(sound, note))
                .sum();
        ByteBuffer wave = ByteBuffer.allocate(total * Short.BYTES);
        for (int note = 0; note < sound.notes(); note++) {
            int samples = samples(sound, note);
            for (int i = 0; i < samples; i++) {
                double phase = 2 * Math.PI * sound.hertz(note) * i / SAMPLES_PER_SECOND;
                // A square wave's first two harmonics: the rest would alias.
                double level = Math.sin(phase) + Math.sin(3 * phase) / 3;
                wave.putShort((short) (AMPLITUDE * level * Math.min(1, Math.min(i, samples - i) / FADE_SAMPLES)));
            }
        }
        return wave.array();
    }

    private static int samples(Sound sound, int note) {
        return sound.millis(note) * SAMPLES_PER_SECOND / 1000;
    }
}
