"""The address is what is on show, and its query is the config."""

import datetime

from browser import PAGE, link_to, wait_for
from page_case import CORRIDOR, SAVE, PageCase

REEF = "name: Reef\n\nP...E\n"


class AddressTest(PageCase):
    def go(self, steps: int) -> None:
        self.browser.run("history.go(arguments[0])", steps)

    def make_draft(self, name: str) -> None:
        self.browser.open(link_to(CORRIDOR))
        self.browser.play("Corridor")
        self.edit_a_copy()
        self.type_name(name)
        wait_for(name, self.browser.caption, lambda _: self.is_stored(name))

    def is_stored(self, name: str) -> bool:
        drafts = (self.browser.stored(f".drafts/{n}.draft") for n in (1, 2))
        return any(f"name: {name}\n" in draft for draft in drafts)

    def test_a_stage_and_a_day_open_and_are_shared_by_name(self) -> None:
        b = self.browser
        b.open("?utm_source=chat#from=chat&stage=4-3&fbclid=abc")
        b.play("4-3")
        b.wait_for_address("#stage=4-3")
        self.assertEqual(self.shared_link(), PAGE.as_uri() + "#stage=4-3")
        b.open("#day=2026-03-01")
        b.play("Daily for 1 Mar 2026")
        self.assertEqual(self.shared_link(), PAGE.as_uri() + "#day=2026-03-01")

    def test_a_day_that_has_not_come_is_refused(self) -> None:
        self.browser.open(f"#day={datetime.date.today() + datetime.timedelta(2)}")
        self.browser.wait_for_caption("is not out yet")
        self.browser.wait_for_address("")

    def test_unknown_parameters_are_passed_over(self) -> None:
        self.browser.open("?gclid=1#top")
        self.browser.reach("Deadwater")
        self.assertEqual(self.browser.text("#message"), "")

    def test_back_and_forward_go_between_a_link_and_your_game(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        b.press("U", "F2")
        b.reach("Hint")
        b.run("location.hash = arguments[0]", link_to(CORRIDOR))
        b.play("Corridor")
        self.paste(REEF)
        b.play("Reef")
        for steps, title in (-1, "Corridor"), (-1, "1-1"), (2, "Reef"), (-2, "1-1"):
            self.go(steps)
            b.play(title)
        b.wait_for_address("#stage=1-1")
        self.win("RRRRD")
        b.wait_for_stored(SAVE, "won shark-1 3 6")
        self.go(-1)
        b.reach("Play on: 1-2")
        b.wait_for_address("")

    def test_a_screen_under_home_is_reloaded_and_left_by_back(self) -> None:
        b = self.browser
        b.open("#stage=1-1")
        b.play("1-1")
        b.choose("Menu", "Home")
        b.reach("Play on")
        b.choose("Settings")
        b.control("button", "Erase")
        b.reload()
        b.control("button", "Erase")
        self.go(-1)
        b.reach("Play on")

    def test_each_tab_returns_to_its_own_draft(self) -> None:
        b = self.browser
        self.make_draft("First")
        first = b.call("/window")
        b.new_tab("window")
        self.make_draft("Second")
        b.reload()
        self.wait_for_editor("Second")
        b.switch_to(first)
        b.reload()
        self.wait_for_editor("First")

    def test_a_reload_shows_no_draft_that_has_taken_the_number_of_this_tabs(
        self,
    ) -> None:
        b = self.browser
        self.make_draft("First")
        b.reload()
        self.wait_for_editor("First")
        first = b.call("/window")
        b.new_tab("window")
        b.open("#stage=1-1")
        b.play("1-1")
        b.choose("Menu", "Home", "Make a level")
        self.wait_for_editor("First")
        self.assertEqual(b.stored(".drafts/2.draft"), "")
        b.choose("Save", "New")
        self.wait_for_editor("")
        self.type_name("Second")
        b.wait_for_stored(".drafts/1.draft", "Second")
        b.switch_to(first)
        b.reload()
        self.wait_for_editor("First")

    def test_each_tab_returns_to_its_own_moves_in_one_level(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        first = b.call("/window")
        second = b.new_tab("window")
        b.open("#stage=1-1")
        b.play("1-1")
        b.press(*"UUUR")
        b.wait_for_stored(SAVE, "moves UUUR")
        b.switch_to(first)
        b.press("L")
        b.wait_for_stored(SAVE, "moves L")
        b.switch_to(second)
        b.reload()
        b.wait_for_stored(SAVE, "restarted L\nmoves UUUR")

    def test_a_reload_at_a_listed_levels_menu_shows_the_list(self) -> None:
        b = self.browser
        self.make_draft("Mine")
        b.choose("List", "Mine")
        b.control("button", "Change it")
        b.reload()
        b.control("button", "Mine")

    def test_each_tab_returns_to_its_own_level(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        first = b.call("/window")
        b.new_tab("window")
        b.open("#stage=1-5")
        b.play("1-5")
        b.wait_for_stored(SAVE, "present shark-5")
        b.switch_to(first)
        b.reload()
        b.play("1-1")

    def test_a_reload_keeps_a_pasted_level(self) -> None:
        b = self.browser
        b.open("#stage=1-1")
        b.play("1-1")
        self.paste(REEF)
        b.play("Reef")
        b.reload()
        b.play("Reef")

    def test_a_reload_keeps_a_trial_and_the_editors_list(self) -> None:
        b = self.browser
        self.make_draft("Mine")
        b.choose("Play")
        b.play("Mine")
        b.reload()
        b.play("Mine")
        self.go(-1)
        self.wait_for_editor("Mine")
        b.choose("List")
        b.control("button", "Mine")
        b.reload()
        b.control("button", "Mine")
        self.go(-1)
        self.wait_for_editor("Mine")

    def test_a_panel_is_chosen_with_the_same_on_show_and_no_stale_entry(self) -> None:
        b = self.browser
        b.open("?sound=no#stage=1-1")
        b.play("1-1")
        self.paste(REEF)
        b.play("Reef")
        b.click("#more")
        b.run("window.notLoadedAgain = true; document.querySelector('#panel').focus()")
        b.press("D", "D")
        self.assertTrue(b.run("return window.notLoadedAgain"))
        b.click("#more-dialog-close")
        wait_for("a new page", lambda: not b.run("return window.notLoadedAgain"))
        b.play("Reef")
        self.assertEqual(b.run("return location.search"), "?sound=no&panel=32x32")
        self.go(-1)
        b.play("1-1")
        self.assertEqual(b.run("return location.search"), "?sound=no&panel=32x32")
        self.assertIn("?panel=32x32#stage=1-1", self.shared_link())

    def test_the_view_is_remembered_and_the_address_comes_first(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.open("#stage=1-1")
        b.play("1-1")
        self.assertNotIn("Handheld A", b.names())
        b.choose("Show the handheld")
        b.control("button", "Handheld A")
        b.reload()
        b.control("button", "Handheld A")
        b.open("?view=board#stage=1-1")
        b.play("1-1")
        self.assertNotIn("Handheld A", b.names())

    def test_mistakes_are_told_in_the_players_language(self) -> None:
        b = self.browser
        b.open("?language=fr")
        b.run("localStorage['deadwater/Reef/a.level'] = 'P..'")
        b.open("?language=fr&chip=tv&view=all")
        b.wait_for_message("L’adresse de la page contient une erreur")
        for words in "chip=tv", "view=all", "Élément ignoré":
            b.wait_for_message(words)

    def test_a_kiosk_has_no_way_into_files_links_or_the_editor(self) -> None:
        b = self.browser
        b.screen(800, 1280, touch=True)
        b.open("?kiosk=yes&playlist=zombie&view=board&chip=tv" + link_to(CORRIDOR))
        b.wait_for_message("chip must be one of")
        self.assertFalse(b.call(b.element("#toolbar") + "/displayed"))
        b.reach("Deadwater")
        b.choose("Play")
        b.play("-1 ")
        title = b.caption()
        self.paste(REEF)
        self.open_files({"a.level": REEF})
        b.run("location.hash = 'code=308650'")
        b.choose("Menu", "More")
        b.control("button", "Levels")
        self.assertNotRegex(" ".join(b.names()), "Edit|Make|Esc|Space|F[0-9]")
        b.choose("Back", "Play on")
        b.play(title)
        self.assertEqual(b.stored("a.level"), "")
