package deadwater.hosts.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import deadwater.base.device.HardwareFault;
import deadwater.base.device.Sound;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.InOrder;
import org.mockito.verification.VerificationWithTimeout;

class PiezoTest {
    private static final Pin PIN = new Pin("pin-piezo", 12);
    private static final VerificationWithTimeout SOON = timeout(20_000);

    @Test
    void playsTheNotesInOrderAndFallsSilent() {
        Buzzer buzzer = mock();
        try (Piezo piezo = Piezo.start(buzzer)) {
            piezo.play(Sound.SELECT);

            InOrder order = inOrder(buzzer);
            order.verify(buzzer, SOON).sound(Sound.SELECT.hertz(0));
            order.verify(buzzer, SOON).sound(Sound.SELECT.hertz(1));
            order.verify(buzzer, SOON).silence();
        }
    }

    @Test
    void aFailingBuzzerIsReportedOnceAndTriedAgain() {
        Buzzer buzzer = mock();
        doThrow(new IllegalStateException()).when(buzzer).silence();
        when(buzzer.explain(any())).thenReturn("no piezo");
        try (Piezo piezo = Piezo.start(buzzer)) {
            piezo.play(Sound.BUMP);
            verify(buzzer, SOON.times(2)).silence();
            piezo.play(Sound.STEP);
            verify(buzzer, SOON).sound(Sound.STEP.hertz(0));
        }
        verify(buzzer).explain(any());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links")
    void pi4jWritesASquareWaveOnceTheChipHasAppeared(@TempDir Path root) throws IOException {
        FakeRoot fake = new FakeRoot(root);
        Buzzer buzzer = new Buzzer(fake.board(), PIN);
        assertThatThrownBy(buzzer::silence)
                .isInstanceOf(HardwareFault.class)
                .hasMessageContaining("dtoverlay=pwm,pin=12,func=4");

        fake.pwm("soc/3f20c000.pwm", 0);
        buzzer.sound(2000);

        Path channel = root.resolve("sys/class/pwm/pwmchip0/pwm0");
        assertThat(channel.resolve("period")).hasContent("500000");
        assertThat(channel.resolve("duty_cycle")).hasContent("250000");
        assertThat(channel.resolve("enable")).hasContent("1");

        new Buzzer(fake.board(), PIN).silenceIfPresent();
        assertThat(channel.resolve("enable")).hasContent("0");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links")
    void aPi5sHeaderIsNotTakenForItsFan(@TempDir Path root) throws IOException {
        RaspberryPi board = new FakeRoot(root)
                .pwm("axi/1f0009c000.pwm", 0)
                .pwm("axi/1f00098000.pwm", 2)
                .board();

        assertThat(PwmChannel.find(board, PIN).chip()).isEqualTo(2);
        assertThat(PwmChannel.find(board, PIN).channel()).isZero();
        assertThat(PwmChannel.find(board, new Pin("pin-piezo", 19)).channel()).isEqualTo(3);
    }
}
