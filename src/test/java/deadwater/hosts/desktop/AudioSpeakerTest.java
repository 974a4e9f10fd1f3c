package deadwater.hosts.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import deadwater.base.device.Sound;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.CompletableFuture;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mockito.ArgumentCaptor;

@Timeout(60)
class AudioSpeakerTest {
    @Test
    void aSoundHasItsPitchAndLengthAndTheLineIsClosed() {
        SourceDataLine line = mock(SourceDataLine.class);
        ArgumentCaptor<byte[]> written = ArgumentCaptor.forClass(byte[].class);
        try (AudioSpeaker speaker = new AudioSpeaker(format -> line)) {
            speaker.play(Sound.STEP);
            verify(line, timeout(30_000)).write(written.capture(), eq(0), anyInt());
        }
        verify(line, timeout(30_000)).close();

        ShortBuffer wave = ByteBuffer.wrap(written.getValue()).asShortBuffer();
        int cycles = 0;
        for (int i = 1; i < wave.limit(); i++) {
            cycles += wave.get(i - 1) > 0 && wave.get(i) <= 0 ? 1 : 0;
        }
        assertThat(wave.limit()).isEqualTo(Sound.STEP.millis(0) * AudioSpeaker.SAMPLES_PER_SECOND / 1000);
        assertThat(cycles).isCloseTo(Sound.STEP.hertz(0) * Sound.STEP.millis(0) / 1000, within(1));
    }

    @Test
    void aMissingDeviceEndsTheSoundAndNothingElse() throws InterruptedException {
        CompletableFuture<Thread> asker = new CompletableFuture<>();
        CompletableFuture<Throwable> crash = new CompletableFuture<>();
        try (AudioSpeaker speaker = new AudioSpeaker(format -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> crash.complete(failure));
            asker.complete(Thread.currentThread());
            throw new LineUnavailableException();
        })) {
            speaker.play(Sound.WIN);
            asker.join().join();
            speaker.play(Sound.WIN);
        }
        assertThat(crash).isNotDone();
    }
}
