package deadwater.game.screens.show;

import deadwater.base.text.Text;
import deadwater.leds.art.Icon;
import java.util.ArrayList;
import java.util.List;

/** The day's best visitors to a kiosk, as slides. */
public final class DayTable {
    private static final int HEADING_MILLIS = 1_500;

    private DayTable() {}

    /** Takes each visitor's stars, best first. */
    public static List<Slide> slides(List<Integer> stars) {
        List<Slide> slides = new ArrayList<>();
        slides.add(
                stars.isEmpty()
                        ? Slide.card(HEADING_MILLIS, Icon.TROPHY, Text.KIOSK_NOBODY_LED.get(), Text.KIOSK_NOBODY.get())
                        : Slide.card(HEADING_MILLIS, Icon.TROPHY, Text.MENU_BEST_LED.get(), Text.MENU_BEST_HELP.get()));
        for (int place = 1; place <= stars.size(); place++) {
            slides.add(place(place, stars.get(place - 1)));
        }
        return slides;
    }

    private static Slide place(int place, int stars) {
        return Slide.headed(Icon.TROPHY, place + ".", stars + "*", Text.KIOSK_PLACE.with(place, stars));
    }
}
