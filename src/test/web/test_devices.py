"""Gamepads, keyboards, fingers and screens, as browsers report them."""

from browser import link_to, wait_for
from page_case import CORRIDOR, PageCase

PAD = """
window.pad = {id: "Pad", polls: 0, axes: [0, 0], buttons: Array(16).fill({pressed: false})};
navigator.getGamepads = () => { pad.polls++; return [null, pad]; };
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { notes++; start.call(this); };
"""
CORNER = "name: Corner\n\nP#\n.E\n"
PIXELS = "game.getContext('2d').getImageData(0, 0, game.width, game.height).data"
# A browser smooths edges a little differently once a canvas has been read.
DIFFERENCE = f"return {PIXELS}.reduce((most, n, i) => Math.max(most, Math.abs(n - before[i])), 0)"


class DevicesTest(PageCase):
    def plug_in(self, level: str, **state: object) -> None:
        b = self.browser
        b.open(link_to(level))
        b.play("Cor")
        b.run(PAD + "Object.assign(pad, arguments[0])", state)
        b.run("dispatchEvent(new Event('gamepadconnected'))")
        self.move("axes")

    def move(self, *changes: str) -> None:
        for change in changes:
            self.browser.run(f"pad.polls = 0; pad.{change}")
            wait_for("a poll", lambda: self.browser.run("return pad.polls"))

    def tap(self, button: int) -> None:
        self.move(*(f"buttons[{button}] = {{pressed: {p}}}" for p in ("true", "false")))

    def assert_has_not_moved(self) -> None:
        self.browser.press("F8")
        self.browser.wait_for_message("You are at row 1 column 1.")

    def test_a_gamepad_plays_and_is_heard(self) -> None:
        self.plug_in(CORNER, mapping="standard")
        self.move("axes[1] = 1", "axes[1] = 0")
        self.tap(15)
        self.browser.wait_for_caption("Won")
        wait_for("sounds", lambda: self.browser.run("return notes >= 2"))

    def test_a_gamepad_chooses_the_share_button_that_keys_have_come_to(self) -> None:
        b = self.browser
        self.plug_in(CORRIDOR, mapping="standard")
        self.win("RRR")
        b.control("button", "Share the result")
        b.press(*"LL")
        b.wait_for_caption("Share the result")
        self.tap(0)
        b.wait_for_message("Copied")
        self.assertIn("★★★", b.run("return navigator.clipboard.readText()"))

    def test_an_axis_that_rests_at_one_end_is_ignored(self) -> None:
        self.plug_in(CORRIDOR, mapping="standard", axes=[0, 0, 0, 0])
        self.move("id = 'Pedals'; pad.axes = [1, 1]", "axes", "axes")
        self.assert_has_not_moved()

    def test_a_pad_does_not_play_behind_a_dialog_but_can_close_it(self) -> None:
        b = self.browser
        self.plug_in(CORRIDOR, mapping="standard")
        b.click("#more")
        self.tap(15)
        self.tap(9)
        self.assertIsNone(b.run("return document.querySelector('[open]')"))
        self.assert_has_not_moved()

    def test_a_pad_of_no_known_layout_is_taught_once(self) -> None:
        b = self.browser
        hat = {"up": -1, "down": 1 / 7, "left": 5 / 7, "right": -3 / 7}
        state = {"mapping": "", "axes": [-1, -1, 9 / 7]}
        self.plug_in(CORNER, **state)
        self.tap(14)
        for way, value in hat.items():
            b.wait_for_caption("Press " + way)
            self.move(f"axes[2] = {value}", "axes[2] = 9 / 7")
        for name, button in ("for A", 12), ("for B", 13), ("menu", 14), ("keep", 12):
            b.wait_for_caption(name)
            self.tap(button)
        b.wait_for_stored("deadwater.pads", "a:key12 b:key13 menu:key14")
        self.plug_in(CORNER, **state)
        for way in "down", "right":
            self.move(f"axes[2] = {hat[way]}", "axes[2] = 9 / 7")
        b.wait_for_caption("Won")

    def test_command_lets_go_of_a_key_whose_release_macos_hides(self) -> None:
        b = self.browser
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        b.run("window.onkeydown = null")
        b.run(
            """for (const [key, metaKey] of [["ArrowRight", false], ["Meta", true]]) {
                 const down = {key, code: key, metaKey, bubbles: true};
                 document.activeElement.dispatchEvent(new KeyboardEvent("keydown", down));
               }"""
        )
        # A key that was still down would take this for its repeat.
        b.press("R", "F8")
        b.wait_for_message("row")
        b.press("L")
        self.spoken("Turn 3. You are at row 1 column 2.")

    def test_undo_in_the_name_field_leaves_the_board_alone(self) -> None:
        b = self.browser
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        self.edit_a_copy()
        b.click("#name")
        b.press("x", "Ctrl+z", "Ctrl+Shift+z", "Ctrl+a", *"was z")
        self.assertIn("\nP..E\n", b.wait_for_stored(".drafts/1.draft", "name: was z\n"))

    def test_a_zoom_can_be_undone_on_any_screen(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        gestures = (
            "return getComputedStyle(document.querySelector('#stage')).touchAction"
        )
        for scale, allowed in (2, "pinch-zoom"), (1, "none"):
            b.devtools("Emulation.setPageScaleFactor", pageScaleFactor=scale)
            wait_for(allowed, lambda: b.run(gestures) == allowed)

    def test_the_canvas_follows_the_density(self) -> None:
        b = self.browser
        b.before_each_page(
            "addEventListener('resize', e => e.stopImmediatePropagation())"
        )
        b.open()
        b.devtools(
            "Emulation.setDeviceMetricsOverride",
            width=1280,
            height=800,
            deviceScaleFactor=2,
            mobile=False,
        )
        # Emulation alone does not have media queries looked at again.
        b.devtools("Emulation.setEmulatedMedia", features=[])
        width = "return document.querySelector('#game').width"
        wait_for("more pixels", lambda: b.run(width) == 2560)

    def test_the_picture_is_whole_again_after_a_reset_of_the_gpu(self) -> None:
        b = self.browser
        still = {"name": "prefers-reduced-motion", "value": "reduce"}
        b.devtools("Emulation.setEmulatedMedia", features=[still])
        b.before_each_page(
            """window.canvases = new Set();
               const getContext = HTMLCanvasElement.prototype.getContext;
               HTMLCanvasElement.prototype.getContext = function (...all) {
                 canvases.add(this);
                 return getContext.apply(this, all);
               };"""
        )
        b.open("?view=board" + link_to(CORRIDOR))
        b.play("Corridor")
        b.choose("Menu")
        b.control("button", "Home")
        b.run("return new Promise(requestAnimationFrame)")
        b.run("window.before = " + PIXELS)
        b.run(
            """for (const canvas of [...canvases]) {
                 canvas.dispatchEvent(new Event("contextlost"));
                 canvas.getContext("2d").reset();
                 canvas.dispatchEvent(new Event("contextrestored"));
               }"""
        )
        wait_for("the same picture", lambda: b.run(DIFFERENCE) < 16)

    def test_full_screen_is_not_offered_where_there_is_none(self) -> None:
        b = self.browser
        b.before_each_page("delete Document.prototype.fullscreenEnabled")
        b.open()
        b.click("#more")
        self.assertFalse(b.call(b.element("#full-screen") + "/displayed"))
