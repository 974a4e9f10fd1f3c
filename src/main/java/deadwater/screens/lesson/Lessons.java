package deadwater.screens.lesson;

import deadwater.device.Clock;
import deadwater.puzzle.solve.Searches;
import deadwater.screens.Destination;
import deadwater.screens.Painters;
import deadwater.screens.Screen;
import deadwater.screens.menu.MenuScreen;
import java.util.List;

/** The ways into the lessons. */
public record Lessons(Painters painters, Searches searches, Clock clock) {
    /** Offers every lesson. */
    public Screen menu(Destination back) {
        return new MenuScreen("Lessons", painters.adjustments(), back, menu -> {
            for (Lesson lesson : Lesson.values()) {
                menu.add(lesson.item(), () -> new LessonScreen(lesson, this, menu, menu));
            }
        });
    }

    /** Some lessons, one after another. Skipping any of them skips them all, and what was to follow. */
    Screen inTurn(List<Lesson> lessons, Screen then, Destination ifSkipped) {
        Screen first = then;
        for (int i = lessons.size() - 1; i >= 0; i--) {
            first = new LessonScreen(lessons.get(i), this, first, ifSkipped);
        }
        return first;
    }
}
