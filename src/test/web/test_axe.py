"""axe-core finds nothing on any kind of screen, on a desktop or on a phone."""

import zlib

from browser import ROOT, Browser, link_to, wait_for
from page_case import CORRIDOR, SAVE, PageCase

AXE = """
return axe.run().then(found => found.violations.map(
    rule => rule.id + ": " + rule.nodes.map(node => node.html).join(" ")));
"""
# Some screens come only after a wait, and pass by themselves. runUntil puts the clock forward by
# a step at each timer, and stops it once the caption has some words, so no host can miss one.
CLOCK = """
const now = performance.now.bind(performance), later = setTimeout.bind(window);
let stopAt = null, stoppedAt = null, ahead = 0, step = 0;
const hurry = () => (stoppedAt == null ? step : 0);
performance.now = () => (stoppedAt ?? now()) + ahead;
window.setTimeout = (then, delay) =>
  later(() => { ahead += hurry(); then(); }, hurry() ? 0 : delay);
window.runUntil = (words, millis) => {
  if (stoppedAt != null) ahead -= now() - stoppedAt;
  [stopAt, step, stoppedAt] = [words, millis, null];
};
new MutationObserver(() => {
  const caption = document.getElementById("caption")?.textContent;
  if (stopAt && caption?.includes(stopAt)) stoppedAt ??= now();
}).observe(document, {subtree: true, childList: true});
"""
NEXT_FRAME = "return new Promise(requestAnimationFrame)"
STAGES = [file.stem for file in ROOT.glob("src/main/resources/campaign/*.level")]


class OnADesktopTest(PageCase):
    SIZE = 1280, 800, False

    def open(self, rest: str = "") -> None:
        b = self.browser
        b.screen(*self.SIZE)
        b.open(rest)
        b.run((ROOT / "target/axe.min.js").read_text())

    def fresh_profile(self) -> Browser:
        browser = super().fresh_profile()
        browser.before_each_page(f"{{{CLOCK}}}")
        return browser

    def check(self, screen: object) -> None:
        self.browser.run(NEXT_FRAME)
        self.assertEqual(self.browser.run(AXE), [], screen)

    def tour(self, *stops: tuple[list[str], str]) -> None:
        """Each is the way from the screen before, and a control that only the new screen has."""
        for way, sign in stops:
            self.browser.choose(*way)
            wait_for(
                sign,
                self.browser.names,
                lambda all: any(name.startswith(sign) for name in all),
            )
            self.check(way)

    def check_passing(self, caption: str, *way: str, step: int = 0) -> None:
        """Leaves the clock stopped, on a screen that would pass by itself."""
        self.browser.run("runUntil(...arguments)", caption, step)
        self.browser.choose(*way)
        self.browser.wait_for_caption(caption)
        self.check(caption)

    def test_a_level_the_menus_and_the_editor(self) -> None:
        b = self.browser
        self.open()
        self.check("the title")
        self.start_campaign()
        self.win("URRRRD")
        self.tour(([], "Next"))
        self.check_passing("the way that you won", "Watch my way")
        b.run("runUntil(null, 0)")
        self.tour(
            (["Play it again"], "Undo"),
            (["Menu"], "Home"),
            (["More"], "Search lab"),
            (["Edit a copy"], "Wall"),
            (["List"], "Back"),
            (["Back", "Done"], "Settings"),
            (["Settings"], "Erase"),
            (["Language"], "Deutsch"),
            (["Back", "Erase"], "Yes"),
            (["No", "Back", "Levels"], "1-1 "),
            (["Back", "Lessons"], "Back"),
            (["Back", "Enter code"], "Back"),
            (["Back", "Past days"], "Earlier"),
            (["Back", "Daily"], "Skip"),
        )
        b.press("F1")
        self.check("the list of keys")

    def test_the_lab_a_hint_a_catch_and_the_handheld(self) -> None:
        b = self.browser
        self.open(link_to("name: Chase\n\nE...\n.PZ.\n"))
        b.play("Chase")
        b.choose("Hint")
        b.reach("Hint")
        self.check("a hint")
        self.tour((["Menu", "More", "Search lab"], "Keep on"))
        b.choose("Close")
        b.control("button", "Undo")
        b.press("R")
        b.wait_for_caption("Caught")
        self.check("a catch")
        self.open("?view=handheld#stage=1-1")
        self.tour(([], "Handheld up"))
        self.open("?view=both" + link_to(CORRIDOR))
        b.play("Corridor")
        self.tour((["Menu", "Home", "Settings", "Brightness"], "Keep"))

    def test_the_endings(self) -> None:
        for world, caption in ("shark", "The end of"), ("", "The end:"):
            won = [id for id in STAGES if id.startswith(world) and id != "shark-1"]
            wins = "".join(f"won {id} 3 9\n" for id in won)
            text = "deadwater-save 2\n" + wins
            b = self.browser = self.fresh_profile()
            self.open("#stage=1-1")
            self.open_files({SAVE: f"{text}crc32 {zlib.crc32(text.encode()):08x}\n"})
            b.wait_for_message("has been added to yours")
            self.check("news")
            b.run("location.hash = 'stage=1-1'")
            b.play("1-1")
            self.win("URRRRD")
            self.check_passing(caption, "Next")

    def test_a_kiosk(self) -> None:
        b = self.browser
        self.open("?kiosk=yes&title=Sea hall")
        b.wait_for_caption("Sea hall")
        self.check("an exhibit's title")
        self.open("?kiosk=yes&view=board&language=en,fr&sleep-after=900")
        self.tour(([], "English"))
        b.choose("English")
        b.play("1-1")
        self.tour(([], "Undo"), (["Menu"], "More"), (["More"], "Levels"))
        for caption in "Still there", "Come and play", "The solver is playing":
            self.check_passing(caption, step=700)
        self.check_passing("Asleep", step=50_000)

    def test_the_pages_own_parts(self) -> None:
        b = self.browser
        self.open("?chip=tv#day=2099-01-01")
        b.wait_for_message("chip=tv")
        b.run("document.querySelector('#unsaved').hidden = false")
        self.check("a complaint")
        b.click("#more")
        self.check("Options")
        b.run("navigator.clipboard.readText = () => Promise.reject()")
        b.click("#paste")
        b.control("textbox", "Paste")
        self.check("the paste box")
        b.click("#by-hand-close")
        b.run("navigator.clipboard.writeText = () => Promise.reject()")
        b.run("document.execCommand = () => false; navigator.share = undefined")
        b.click("#share")
        b.control("textbox", "Copy this")
        self.check("the box to copy from")


class OnAPhoneTest(OnADesktopTest):
    SIZE = 320, 568, True
