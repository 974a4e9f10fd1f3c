"""The page for a keyboard and a screen reader."""

from browser import link_to, wait_for
from page_case import CORRIDOR, PageCase

COUNT_CHANGES = """
window.changes = window.frames_drawn = 0;
new MutationObserver(seen => changes += seen.length).observe(
    document.getElementById("controls"), {subtree: true, childList: true, attributes: true});
const clip = CanvasRenderingContext2D.prototype.clip;
CanvasRenderingContext2D.prototype.clip = function () { frames_drawn++; clip.call(this); };
"""
FOCUS = "const e = document.activeElement; return e.ariaLabel ?? e.textContent.trim()"
# The page's own controls and texts that are too small, cut off or out of sight.
MISFITS = """
const shown = query => [...document.querySelectorAll(query)].filter(e => e.checkVisibility());
const breaksAWord = e => e.matches("dialog :is(a, button)")
    && [...e.textContent.matchAll(/\\p{L}+/gu)].some(word => {
  const range = new Range();
  range.setStart(e.firstChild, word.index);
  range.setEnd(e.firstChild, word.index + word[0].length);
  return range.getClientRects().length > 1;
});
return shown("header button, dialog, dialog :is(a, button, select, textarea)").filter(e => {
  const box = e.getBoundingClientRect();
  return box.width < 44 || box.height < 44 || box.left < 0 || box.right > innerWidth
      || box.bottom > innerHeight || parseFloat(getComputedStyle(e).fontSize) < 14
      || (e.closest("dialog") && e.scrollWidth > e.clientWidth) || breaksAWord(e);
}).map(e => e.id);
"""


class ControlsTest(PageCase):
    def setUp(self) -> None:
        super().setUp()
        self.browser.open(link_to(CORRIDOR))
        self.browser.play("Corridor")

    def focus(self) -> str:
        return str(self.browser.run(FOCUS))

    def tab_to(self, name: str) -> None:
        def tab() -> str:
            if self.focus() != name:
                self.browser.press("Tab")
            return self.focus()

        wait_for(name, tab, lambda seen: seen == name)

    def test_a_menu_item_and_a_map_tile_are_activated_by_name(self) -> None:
        for name in "Menu", "Home", "Levels", "2-3 ":
            self.browser.activate("button", name)
        self.browser.wait_for_stored("deadwater.save", "present zombie-3")

    def test_a_mouse_clicks_a_control_once(self) -> None:
        b = self.browser
        b.press("F8")
        b.click("#controls [aria-label=Wait]")
        self.spoken("Turn 1.")
        b.press("R")
        self.spoken("Turn 2. You are at row 1 column 2.")

    def test_an_element_never_becomes_another_control(self) -> None:
        b = self.browser
        b.run(
            """window.named = [...document.querySelectorAll('#controls *')]
                 .map(element => [element, element.ariaLabel]);"""
        )
        b.choose("Menu", "Home")
        b.control("button", "Levels")
        self.assertTrue(b.run("return named.every(([e, name]) => e.ariaLabel == name)"))

    def test_tab_and_the_arrows_reach_the_buttons_and_the_focus_shows(self) -> None:
        b = self.browser
        self.tab_to("Undo")
        outline = "return getComputedStyle(document.activeElement).outlineStyle"
        self.assertEqual(b.run(outline), "solid")
        b.press("R")
        self.assertEqual(self.focus(), "Wait")
        b.press("F8", "Enter")
        self.spoken("Turn 1.")
        # Once a button has been used, the arrows are the diver's again.
        self.win("RRR")

    def test_tab_goes_on_to_what_is_scrolled_out_of_view(self) -> None:
        b = self.browser
        b.screen(320, 568)
        b.choose("Menu", "Home", "Levels")
        b.control("button", "10-9 ")
        self.tab_to(next(name for name in b.names() if name.startswith("10-9 ")))
        height = "return document.activeElement.getBoundingClientRect().height"
        wait_for("the whole tile", lambda: b.run(height) >= 44)
        b.press("Enter")
        b.wait_for_address("#stage=10-9")

    def test_tab_leaves_a_framed_game(self) -> None:
        b = self.browser
        site = self.serve(
            host='<link rel="icon" href="data:,"><button>Before</button>'
            '<iframe width="900" height="600" src="deadwater.html"></iframe>'
            "<button>After</button>"
        )
        b.visit(site.address + "host.html")
        b.call("/frame", {"id": 0})
        self.assertEqual(b.wait_for_caption(""), "Deadwater.")
        b.run("document.querySelector('#game').focus()")
        self.start_campaign()
        presses = len(b.names()) + 1
        b.call("/frame/parent", {})
        b.press(*["Tab"] * presses)
        self.assertEqual(self.focus(), "After")

    def test_the_editors_tools_have_states(self) -> None:
        self.edit_a_copy()
        self.assertEqual(self.browser.control("button", "Redo")["disabled"], True)
        for role, name in ("radio", "Gate"), ("switch", "Slide"):
            self.assertEqual(self.browser.control(role, name)["checked"], "false")
            self.browser.activate(role, name)
            wait_for(
                name, lambda: self.browser.control(role, name)["checked"] == "true"
            )

    def test_a_repaint_of_the_same_controls_leaves_the_elements_alone(self) -> None:
        b = self.browser
        self.edit_a_copy()
        self.wait_for_editor("Corridor")
        b.run(COUNT_CHANGES)
        b.press("L")
        wait_for("a frame", lambda: b.run("return frames_drawn"))
        self.assertEqual(b.run("return changes"), 0)

    def test_the_board_in_words_is_reached_by_keys(self) -> None:
        b = self.browser
        b.press("Shift+Tab", "Enter")
        self.tab_to("The board in words")
        b.press("Enter")
        b.wait_for_message("The exit is at row 1 column 4. You are at row 1 column 1.")
        b.press("R")
        self.spoken("column 2")

    def test_keys_refusals_the_cursor_and_questions_are_spoken(self) -> None:
        b = self.browser
        b.press("L")
        self.spoken("You cannot do that.")
        b.press("F1")
        self.spoken("Backspace")
        b.press("F1")
        self.edit_a_copy()
        self.spoken("It can be won.")
        b.press("R")
        self.spoken("Row 1 column 4: Exit.")
        b.choose("Done", "Settings", "Erase")
        self.spoken("?")

    def test_the_leds_settings_are_offered_only_with_the_leds(self) -> None:
        b = self.browser
        b.choose("Menu", "Home", "Settings")
        b.control("button", "Brightness")
        b.choose("Hide the handheld")
        wait_for("no brightness", b.names, lambda all: "Brightness" not in all)
        b.control("button", "Language")
        b.choose("Show the handheld")
        b.control("button", "Brightness")

    def test_the_pages_own_controls_fit_the_smallest_phone(self) -> None:
        b = self.browser
        for language in "en", "fr", "de", "es":
            b.open(f"?language={language}")
            b.wait_for_caption("Deadwater")
            b.run("navigator.clipboard.readText = () => Promise.reject()")
            b.run("document.querySelector('#unsaved').hidden = false")
            for size in (320, 568), (568, 320):
                b.screen(*size, touch=True)
                for button, dialog in ("#more", "#more-dialog"), ("#paste", "#by-hand"):
                    b.click(button)
                    wait_for(dialog, lambda: b.call(b.element(dialog) + "/displayed"))
                    self.assertEqual(b.run(MISFITS), [], (language, size))
                b.click("#by-hand-close")
