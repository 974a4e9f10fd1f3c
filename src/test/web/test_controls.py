"""Finds the canvas's controls by role and name, as a screen reader does."""

import unittest

from browser import Browser, link_to, wait_for

COUNT_CHANGES = """
window.changes = window.frames_drawn = 0;
new MutationObserver(seen => changes += seen.length).observe(
    document.getElementById("controls"), {subtree: true, childList: true, attributes: true});
const clip = CanvasRenderingContext2D.prototype.clip;
CanvasRenderingContext2D.prototype.clip = function () { frames_drawn++; clip.call(this); };
"""


class ControlsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.browser = Browser()
        self.addCleanup(self.browser.close)
        self.browser.screen(1280, 800)
        self.browser.open(link_to("name: Corridor\n\nP..E\n"))
        self.browser.reach("Corridor")
        self.browser.activate("button", "Handheld menu")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors(), [])

    def open_editor(self) -> None:
        self.browser.reach("Open a copy", "D")
        self.browser.press("W")
        self.browser.control("radio", "Wall")

    def test_a_menu_item_and_a_map_tile_are_activated_by_name(self) -> None:
        self.browser.activate("button", "Levels")
        self.browser.activate("button", "2-3 ")
        self.browser.wait_for_stored("deadwater.save", "present zombie-3")

    def test_an_element_never_becomes_another_control(self) -> None:
        b = self.browser
        b.control("button", "Levels")
        b.run(
            """window.named = [...document.querySelectorAll('#controls *')]
                 .map(element => [element, element.ariaLabel]);"""
        )
        b.activate("button", "Levels")
        b.control("button", "2-3 ")
        self.assertTrue(b.run("return named.every(([e, name]) => e.ariaLabel == name)"))

    def test_the_editors_tools_have_states(self) -> None:
        self.open_editor()
        self.assertEqual(self.browser.control("button", "Redo")["disabled"], True)
        for role, name in ("radio", "Gate"), ("switch", "Slide"):
            self.assertEqual(self.browser.control(role, name)["checked"], "false")
            self.browser.activate(role, name)
            wait_for(
                name, lambda: self.browser.control(role, name)["checked"] == "true"
            )

    def test_a_repaint_of_the_same_controls_leaves_the_elements_alone(self) -> None:
        self.open_editor()
        self.browser.run(COUNT_CHANGES)
        wait_for("frames", lambda: self.browser.run("return frames_drawn > 10"))
        self.assertEqual(self.browser.run("return changes"), 0)

    def test_the_pages_own_buttons_have_names(self) -> None:
        self.browser.activate("button", "More")
        self.browser.control("combobox", "The handheld's panel")
        self.browser.activate("button", "Keys and gestures")
        self.browser.activate("button", "Close the list of keys")
        self.browser.control("button", "Home")
