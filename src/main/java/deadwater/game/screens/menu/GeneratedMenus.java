package deadwater.game.screens.menu;

import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Dailies;
import deadwater.game.session.Playthrough;
import deadwater.leds.art.Icon;
import java.util.List;

/** The ways into generated puzzles. Endless and daily ask first only when they have more than one to offer. */
record GeneratedMenus(Progress progress, Playthrough playthrough, Settings settings, Clock clock) {
    void addTo(MenuScreen home) {
        home.add(Choice.ENDLESS.item(), () -> endless(home));
        home.add(Choice.DAILY.item(), () -> daily(home));
        home.add(Choice.CALENDAR.item(), () -> calendar(home));
        home.add(Choice.ENTER_CODE.item(), () -> new CodeEntryScreen(settings, home));
    }

    private Destination endless(Destination back) {
        if (!progress.endless().isBegun()) {
            return newRun();
        }
        MenuItem goOn = Choice.NEXT_ROUND.item(progress.endless().round() + 1);
        int best = progress.bestRound() + 1;
        boolean hasWork = progress.endless().round() > 0
                || playthrough
                        .endlessGame()
                        .filter(game -> !game.letters().isEmpty())
                        .isPresent();
        return new MenuScreen(Text.ENDLESS_TITLE.with(best), settings, back, menu -> {
            menu.add(goOn, () -> Go.ENDLESS);
            menu.add(
                    Choice.NEW_RUN.item(),
                    () -> hasWork ? menu.question(Choice.NEW_RUN, Text.ENDLESS_CONFIRM, this::newRun) : newRun());
            if (progress.bestRound() > progress.endless().round()) {
                addBest(menu, best);
            }
        });
    }

    private void addBest(MenuScreen menu, int round) {
        String caption = Text.ENDLESS_BEST_HELP.with(round);
        Slide card = Slide.headed(Icon.TROPHY, Text.MENU_BEST_LED.get(), Integer.toString(round), caption);
        menu.add(
                Choice.BEST
                        .item()
                        .named(Text.MENU_BEST_LED.get(), Text.ENDLESS_BEST.with(round))
                        .captioned(caption),
                () -> new Slideshow(List.of(card), settings.tempo(), menu));
    }

    private Destination newRun() {
        // The moment of a press is as good a seed as any, and needs no working date.
        playthrough.setEndlessRun(new EndlessRun(clock.epochDay() * 31 + clock.millis(), 0));
        return Go.ENDLESS;
    }

    private Destination daily(Destination back) {
        Dailies dailies = dailies();
        long today = dailies.today();
        long next = dailies.firstOpenFrom(today);
        if (next == today) {
            return new Destination.OpenDaily(today);
        }
        return new MenuScreen(Text.MENU_DAILY.get(), settings, back, menu -> {
                    menu.add(
                            Choice.DAILY.item().captioned(Text.MENU_DAILY_AGAIN.with(Dailies.date(today))),
                            () -> new Destination.OpenDaily(today));
                    menu.add(Choice.NEXT_DAY.item(Dailies.date(next)), () -> new Destination.OpenDaily(next));
                    menu.add(Choice.CALENDAR.item(), () -> calendar(menu));
                })
                .startingAt(dailies.current() == today ? 0 : 1);
    }

    private Screen calendar(Destination back) {
        return new CalendarScreen(dailies(), settings, back);
    }

    private Dailies dailies() {
        return new Dailies(progress, clock.epochDay(), clock.knowsDate());
    }
}
