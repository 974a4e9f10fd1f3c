package deadwater.game.screens.lesson;

import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.rules.solve.Searches;
import java.util.List;

/** The ways into the lessons. */
public record Lessons(Painters painters, Searches searches, Clock clock) {
    /** Offers every lesson. */
    public Screen menu(Destination back) {
        return new MenuScreen(Text.MENU_LESSONS.get(), painters.settings(), back, menu -> {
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
