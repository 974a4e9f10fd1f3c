package deadwater.hosts.pads;

import deadwater.base.device.Button;
import deadwater.base.device.Clock;
import deadwater.base.device.Pads;
import deadwater.base.device.Pads.TeachingStep;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lesson in which a pad's controls are learnt, for the game and for {@code calibrate}. Any thread may use it. */
public final class PadLearner implements Pads.Teaching {
    /** Who answers the questions. */
    public enum Pupil {
        /** Has started the lesson, reads its questions and can skip any. */
        MAKER(60_000),
        /** Has only the panel and the pad, may have been taken by surprise, and may walk away. */
        PLAYER(10_000);

        private final int patienceMillis;

        Pupil(int patienceMillis) {
            this.patienceMillis = patienceMillis;
        }
    }

    private static final int GREETING_MILLIS = 1_500;

    /** A trigger that springs back, or a stick that overshoots, presses its other end. This outlasts that. */
    private static final int SETTLE_MILLIS = 300;

    /** A control that is down for longer may be an axis that rests at one end, and gives way to the next press. */
    private static final int RESTING_MILLIS = 1_000;

    private static final int NONE = -1;

    private final Pupil pupil;
    private final List<Button> questions;
    private final ControlMap known;
    private final Clock clock;
    private final Map<Button, Integer> answers = new EnumMap<>(Button.class);
    private @Nullable String id;
    private TeachingStep stage;
    private int question;
    private long askedAt;
    private int pressed = NONE;
    private long pressedAt;
    private long settledAt = Clock.NEVER;
    private boolean dismissed;

    /** Asks for every button. The first device that it hears is the pad. */
    public PadLearner(Pupil pupil, Clock clock) {
        this(pupil, List.of(Button.values()), new ControlMap(), clock);
    }

    /** Asks a player for those buttons that a pad does not name. Its others are as in the usual map. */
    public PadLearner(String padId, List<Button> unnamed, ControlMap usual, Clock clock) {
        this(Pupil.PLAYER, unnamed, usual.without(unnamed), clock);
        id = padId;
    }

    private PadLearner(Pupil pupil, List<Button> questions, ControlMap known, Clock clock) {
        this.pupil = pupil;
        this.questions = questions;
        this.known = known;
        this.clock = clock;
        stage = pupil == Pupil.PLAYER ? TeachingStep.GREETING : TeachingStep.ASKING;
        askedAt = clock.millis();
    }

    /** Takes an answer once it has been let go, or gives up waiting for one. Call it until the lesson is over. */
    public synchronized void advance() {
        long now = clock.millis();
        if (stage == TeachingStep.GREETING && now - askedAt >= GREETING_MILLIS) {
            ask(0);
        }
        if (now >= settledAt) {
            takeAnswer();
        }
        boolean isAnswering = pressed != NONE && now - pressedAt < RESTING_MILLIS + SETTLE_MILLIS;
        if (now - askedAt >= pupil.patienceMillis && !isAnswering) {
            passOver();
        }
    }

    /** Leaves the question unanswered. */
    public synchronized void passOver() {
        if (stage == TeachingStep.OVER) {
            return;
        }
        if (stage == TeachingStep.CHECKING) {
            // After a button that went unanswered, only a press shows that anybody is still there.
            end(answers.size() == questions.size());
        } else if (pupil == Pupil.MAKER ? answers.isEmpty() : isNeededToPlay(asked())) {
            end(false);
        } else {
            ask(question + 1);
        }
    }

    @Override
    public synchronized TeachingStep stage() {
        if (stage != TeachingStep.ASKING || pressed == NONE) {
            return stage;
        }
        return buttonOf(pressed) == 0 ? TeachingStep.HEARD : TeachingStep.TAKEN;
    }

    @Override
    public synchronized Button asked() {
        return question < questions.size() ? questions.get(question) : Button.A;
    }

    @Override
    public synchronized int percentLeft() {
        return (int) Math.max(0, 100 - 100 * (clock.millis() - askedAt) / pupil.patienceMillis);
    }

    @Override
    public synchronized void dismiss() {
        dismissed = true;
        end(false);
    }

    /** Empty if nothing has been learnt. */
    public synchronized Optional<LearntPad> result() {
        return id == null || answers.isEmpty() ? Optional.empty() : Optional.of(new LearntPad(id, answers));
    }

    public synchronized boolean wasDismissed() {
        return dismissed;
    }

    public synchronized boolean listensTo(String padId) {
        return id == null || id.equals(padId);
    }

    public synchronized void hear(String padId, int control, boolean down) {
        if (!listensTo(padId) || stage == TeachingStep.GREETING || stage == TeachingStep.OVER) {
            return;
        }
        long now = clock.millis();
        boolean isFree = pressed == NONE || (settledAt == Clock.NEVER && now - pressedAt >= RESTING_MILLIS);
        // A trigger rests at its low end, and reports that end as it starts to move.
        boolean isAtRest = UsbControl.isLowEnd(control) && !asked().isDirection() && buttonOf(control) == 0;
        if (down && isFree && !isAtRest) {
            id = padId;
            pressed = control;
            pressedAt = now;
        } else if (!down && control == pressed) {
            settledAt = now + SETTLE_MILLIS;
        }
    }

    public synchronized void unplugged(String padId) {
        if (id != null && stage != TeachingStep.OVER && listensTo(padId)) {
            end(false);
        }
    }

    private void takeAnswer() {
        int control = pressed;
        int button = buttonOf(control);
        forgetPress();
        if (stage == TeachingStep.CHECKING && (button == 0 || Button.B.isIn(button))) {
            // Whoever pressed the wrong thing for A now presses the right one, which is B or nothing.
            answers.clear();
            ask(0);
        } else if (stage == TeachingStep.CHECKING) {
            end(true);
        } else if (button == 0) {
            answers.put(asked(), control);
            ask(question + 1);
        }
    }

    private void ask(int next) {
        forgetPress();
        question = next;
        askedAt = clock.millis();
        if (next < questions.size()) {
            stage = TeachingStep.ASKING;
        } else {
            stage = pupil == Pupil.PLAYER ? TeachingStep.CHECKING : TeachingStep.OVER;
        }
    }

    private void end(boolean keepAnswers) {
        forgetPress();
        stage = TeachingStep.OVER;
        if (!keepAnswers) {
            answers.clear();
        }
    }

    private void forgetPress() {
        pressed = NONE;
        settledAt = Clock.NEVER;
    }

    /** The {@link Button#bit} that a control has so far, or 0. */
    private int buttonOf(int control) {
        for (int index = 0; index < questions.size(); index++) {
            Integer answer = answers.get(questions.get(index));
            if (answer != null && answer == control) {
                return questions.get(index).bit();
            }
        }
        return known.button(control);
    }

    private static boolean isNeededToPlay(Button button) {
        return button.isDirection() || button == Button.A;
    }
}
