package deadwater.game.screens.show;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.screens.LanguageSetting;
import deadwater.game.screens.Painters;
import deadwater.leds.art.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A kiosk's title, and then an invitation in each of its languages. */
public final class Invitations {
    private static final int LEAST_MILLIS = 2_500;

    private Invitations() {}

    /** The exhibit is the title, or empty. Each invitation is shown as {@code finish} returns it. */
    public static List<Slide> slides(String exhibit, Painters painters, UnaryOperator<Slide> finish) {
        List<Slide> slides = new ArrayList<>(List.of(TitleScreen.slide(exhibit)));
        LanguageSetting setting = painters.settings().language();
        for (String name : setting.configured()) {
            Language language = setting.get(name);
            String invitation = language.text(Text.KIOSK_INVITATION.ordinal());
            String caption =
                    exhibit.isEmpty() ? invitation : language.format(Text.KIOSK_TITLED.ordinal(), exhibit, invitation);
            Slide card = Slide.toRead(painters, Icon.PLAY, language.text(Text.KIOSK_INVITATION_LED.ordinal()), caption);
            slides.add(finish.apply(new Slide(
                    Math.max(LEAST_MILLIS, card.millis()), caption, Content.Plain.TITLE, null, card.painter())));
        }
        return slides;
    }
}
