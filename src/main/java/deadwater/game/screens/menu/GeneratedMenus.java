package deadwater.game.screens.menu;

import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.OnShow;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SavedGame;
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

/** The ways into generated puzzles.  */
record GeneratedMenus(Progress progress, Playthrough playthrough, Settings settings, Clock clock, boolean canShare) {
    void addEndlessAndCode(MenuScreen home) {
        home.add(Choice.ENDLESS.item(), () -> endless(home));
        home.add(Choice.ENTER_CODE.item(), () -> new CodeEntryScreen(settings, home));
    }

    private Destination endless(Destination back) {
        if (!progress.endless().isBegun()) {
            return newRun();
        }
        MenuItem goOn = Choice.NEXT_ROUND.item(progress.endless().round() + 1);
        int best = progress.bestRound() + 1;
        boolean hasWork = progress.endless().round() > 0
                || playthrough.endlessGame().filter(SavedGame::hasMoves).isPresent();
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

    /** One item has today's puzzle, the streak and the past days. */
    void addDaily(MenuScreen home) {
        Dailies dailies = dailies();
        long day = dailies.current();
        MenuItem item = Choice.DAILY
                .item()
                .withDetail(Text.MENU_DAILY_DETAIL.with(Dailies.date(day), dailies.streak()))
                .withStars(dailies.stars(day));
        home.add(item, () -> days(home), () -> todayOrDays(home));
        home.nest(menu -> addDays(menu, dailies));
    }

    private Destination todayOrDays(Destination back) {
        Dailies dailies = dailies();
        long today = dailies.today();
        return dailies.win(today) == null && dailies.current() == today ? new Destination.OpenDaily(today) : days(back);
    }

    private Screen days(Destination back) {
        Dailies dailies = dailies();
        return new MenuScreen(Text.MENU_DAILY.get(), settings, back, menu -> {
                    addDays(menu, dailies);
                    long today = dailies.today();
                    if (canShare && dailies.win(today) != null) {
                        menu.offerResult(dailies.result(today), new OnShow.ChosenDay(today));
                    }
                })
                .startingAt(dailies.current() == dailies.today() ? 0 : 1);
    }

    private void addDays(MenuScreen menu, Dailies dailies) {
        long today = dailies.today();
        Text caption = dailies.win(today) == null ? Text.MENU_DAILY_TODAY : Text.MENU_DAILY_AGAIN;
        MenuItem play = Choice.DAILY.item().withIcon(Icon.PLAY).withStars(dailies.stars(today));
        menu.add(
                play.named(Text.MENU_DAILY_TODAY_LED.get(), Dailies.date(today))
                        .captioned(caption.with(Dailies.date(today))),
                () -> new Destination.OpenDaily(today));
        // Only a device that does not know the date is ever ahead of today.
        long next = dailies.current();
        if (next != today) {
            menu.add(Choice.NEXT_DAY.item(Dailies.date(next)), () -> new Destination.OpenDaily(next));
        }
        menu.add(Choice.CALENDAR.item(dailies.streak()), () -> new CalendarScreen(dailies(), settings, menu));
    }

    Dailies dailies() {
        return new Dailies(progress, clock.epochDay(), clock.knowsDate());
    }
}
