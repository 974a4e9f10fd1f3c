package deadwater.game.screens.lesson;

import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.progress.Progress;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.rules.solve.Searches;
import java.util.List;

/** The ways into the lessons. */
public record Lessons(Painters painters, Searches searches, Clock clock, Progress progress) {
    /** Offers every lesson. */
    public Screen menu(Destination back) {
        return new MenuScreen(Text.MENU_LESSONS.get(), painters.settings(), back, menu -> {
            for (Lesson lesson : Lesson.values()) {
                menu.add(lesson.item(), () -> inTurn(List.of(lesson), menu, menu));
            }
        });
    }

    /** Some lessons, one after another. Skipping any of them skips them all, and what was to follow. */
    Destination inTurn(List<Lesson> lessons, Destination then, Destination ifSkipped) {
        Destination first = then;
        for (int i = lessons.size() - 1; i >= 0; i--) {
            first = new LessonScreen(
                    lessons.get(i), this, past(lessons.subList(i, i + 1), first), past(lessons, ifSkipped));
        }
        return first;
    }

    // A lesson is noted only at its end, so one that a restart cuts short comes again.
    private Destination past(List<Lesson> lessons, Destination then) {
        return new Destination.Noting(() -> lessons.forEach(lesson -> progress.noteLesson(lesson.id())), then);
    }
}
