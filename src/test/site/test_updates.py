"""A new release arrives by itself, and only when that interrupts and loses nothing."""

import time

from browser import link_to, wait_for
from hosted import FOLDER, REGISTRATION, HostedCase

SAVE = "deadwater.save"
# Lets some quiet seconds pass, and counts how often the page then considers loading the release.
WATCH = """
const now = performance.now.bind(performance);
performance.now = () => now() + 15000;
window.gameIsIdle ??= deadwater.isIdle;
window.asked = 0;
deadwater.isIdle = () => (asked++, gameIsIdle());
"""
REFUSE_WRITES = """
window.setItem = Storage.prototype.setItem;
Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };
"""
ALLOW_WRITES = "Storage.prototype.setItem = setItem;"
CLOSE_MESSAGE = "document.querySelector('#message').click();"
TRY_TO_INSTALL = f"""
return {REGISTRATION}.then(r => r.update()).then(r => new Promise(done => {{
  const worker = r.installing;
  worker.onstatechange = () => done(worker.state);
}}));
"""


class UpdatesTest(HostedCase):
    def setUp(self) -> None:
        super().setUp()
        self.publish("old")
        self.open()

    def offer(self, title: str) -> None:
        self.publish(title)
        self.browser.run("dispatchEvent(new Event('online'))")

    def assert_held_back(self) -> None:
        wait_for("the new release", lambda: self.worker("waiting") == "installed")
        self.browser.run(WATCH)
        wait_for("three refusals", lambda: self.browser.run("return window.asked >= 3"))
        self.assertEqual((self.release(), self.worker("waiting")), ("old", "installed"))

    def wait_for_release(self, title: str) -> None:
        stop_at = time.monotonic() + 10

        def look() -> str:
            """A browser stops an idle worker, which lets the next in, but not under a debugger."""
            nonlocal stop_at
            if time.monotonic() > stop_at and self.worker("waiting") == "installed":
                stop_at += 10
                self.browser.devtools("ServiceWorker.enable")
                self.browser.devtools("ServiceWorker.stopAllWorkers")
            return self.release()

        wait_for(f"the {title} release", look, title.__eq__)
        self.browser.wait_for_caption("")

    def play(self, moves: str) -> None:
        self.open("#stage=1-1")
        self.browser.play("1-1")
        self.browser.press(*moves)

    def go_home(self) -> None:
        self.browser.choose("Menu", "Home")
        self.browser.reach("Play on")

    def caches(self) -> list[str]:
        return list(self.browser.run("return caches.keys()"))

    def test_it_arrives_at_the_title_and_then_starts_with_no_network(self) -> None:
        old = self.caches()
        self.offer("new")
        self.wait_for_release("new")
        [new] = self.caches()
        self.assertNotIn(new, old)
        self.assertEqual(self.browser.errors(), [])
        self.go_offline()
        self.open()
        self.assertEqual(self.release(), "new")

    def test_it_waits_for_play_and_for_dialogs_and_keeps_the_moves(self) -> None:
        b = self.browser
        self.play("UR")
        self.offer("new")
        self.assert_held_back()
        b.choose("Menu")
        b.control("button", "Home")
        self.assert_held_back()
        b.choose("Home")
        b.click("#more")
        self.assert_held_back()

        b.click("#more-dialog-close")
        b.devtools("Page.setInterceptFileChooserDialog", enabled=True)
        b.click("#open")
        self.assert_held_back()
        b.run("document.querySelector('#chooser').dispatchEvent(new Event('cancel'))")
        b.run(WATCH)
        self.wait_for_release("new")
        self.assertIn("moves UR\n", b.stored(SAVE))

    def test_it_waits_until_a_win_is_saved(self) -> None:
        b = self.browser
        self.play("URRRR")
        b.wait_for_stored(SAVE, "moves URRRR")
        b.run(REFUSE_WRITES)
        b.press("D")
        b.wait_for_caption("Won")
        self.go_home()
        wait_for("the warning", lambda: b.call(b.element("#unsaved") + "/displayed"))
        b.run(CLOSE_MESSAGE)
        self.offer("new")
        self.assert_held_back()
        b.run(ALLOW_WRITES)
        b.wait_for_stored(SAVE, "won shark-1")
        b.wait_for_message("saved")
        self.assert_held_back()
        b.run(CLOSE_MESSAGE + WATCH)
        self.wait_for_release("new")
        self.assertIn("won shark-1", b.stored(SAVE))

    def test_tabs_stay_on_one_release_and_move_together(self) -> None:
        b = self.browser
        playing = b.call("/window")
        # No save has the moves of a link's level, so even the home menu must not lose them.
        self.open(link_to("name: Reef\n\nP..E\n"))
        b.play("Reef")
        b.press("R")
        self.go_home()
        self.offer("new")
        self.assert_held_back()

        idle = b.new_tab("window")
        self.open()
        b.switch_to(playing)
        self.assert_held_back()
        b.switch_to(idle)
        self.assertEqual(self.release(), "old")

        b.switch_to(playing)
        b.run("location.hash = 'stage=1-1'")
        b.play("1-1")
        b.press("U")
        self.go_home()
        b.run(WATCH)
        self.wait_for_release("new")
        b.switch_to(idle)
        self.wait_for_release("new")
        self.assertIn("moves U\n", b.stored(SAVE))

    def test_loading_the_page_again_takes_it_even_within_a_level(self) -> None:
        self.play("UR")
        self.offer("new")
        self.assert_held_back()
        self.browser.call("/refresh", {})
        self.wait_for_release("new")
        self.browser.reach("1-1")
        self.assertIn("moves UR\n", self.browser.stored(SAVE))

    def test_a_tab_that_missed_the_change_of_release_catches_up(self) -> None:
        old = (self.root / FOLDER / "index.html").read_bytes()
        self.offer("new")
        self.wait_for_release("new")
        # A hard reload passes the worker by, and so gets the old page as such a tab did.
        (self.root / FOLDER / "index.html").write_bytes(old)
        self.browser.run("document.querySelector('title').remove()")
        asked = len(self.host.asked)
        self.browser.devtools("Page.reload", ignoreCache=True)
        self.wait_for_release("new")
        self.assertIn(
            self.address(), [self.host.address + a[1:] for a in self.host.asked[asked:]]
        )

    def test_sites_in_other_folders_keep_their_own_releases(self) -> None:
        b = self.browser
        others = {"beside": "other/", "within": FOLDER + "beta/"}
        first = b.call("/window")
        for title, folder in others.items():
            self.publish(title, folder)
            b.new_tab("window")
            self.open("#stage=1-1", folder)
            self.assertEqual(self.release(), title)
        b.switch_to(first)
        self.offer("new")
        self.wait_for_release("new")
        self.go_offline()
        for title, folder in {"new": FOLDER, **others}.items():
            self.open(folder=folder)
            self.assertEqual(self.release(), title)

    def test_half_a_release_is_refused_until_the_rest_has_come(self) -> None:
        page = self.root / FOLDER / "index.html"
        old = page.read_bytes()
        self.publish("new")
        page.write_bytes(old)
        self.assertEqual(self.browser.run(TRY_TO_INSTALL), "redundant")
        self.offer("new")
        self.wait_for_release("new")

    def test_a_cache_that_another_site_has_emptied_is_filled_again(self) -> None:
        b = self.browser
        [cache] = self.caches()
        count = (
            "return caches.open(arguments[0]).then(c => c.keys()).then(k => k.length)"
        )
        files = b.run(count, cache)
        b.run("return caches.delete(arguments[0])", cache)
        self.open()
        wait_for("the files", lambda: b.run(count, cache) == files)
        self.go_offline()
        self.open()
