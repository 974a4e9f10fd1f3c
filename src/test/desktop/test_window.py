"""The real window and its keyboard, with its LEDs read back from the screen."""

import time

from game import WINNING_SCRIPT, wait_for_picture
from window import BACKGROUND, BEZEL, CASE_EDGE, DIVERS_SUIT, GOLD, WindowCase
from xserver import HEIGHT, WIDTH

RED_CAPS = 0xE0452F
DARK_CAPS = 0x263445

# Keys by their place, named for what the US layout has there.
KEY_W, KEY_R, KEY_S, KEY_D, KEY_Z = 25, 27, 39, 40, 52
KEYPAD_2, KEYPAD_6, KEYPAD_0 = 88, 85, 90


class WindowTest(WindowCase):
    def test_keys_and_the_cases_buttons_win_a_level_and_closing_quits(self) -> None:
        self.start("bite.level")
        self.press("Up", "s")
        wait_for_picture(self.leds, "bite.level", "up down")

        _, top, right, _ = self.find(RED_CAPS)
        self.click(right - 30, top + 30)
        left, top, _, bottom = self.find(DARK_CAPS)
        self.click(left + 20, (top + bottom) // 2)
        self.x.xdotool("key", "--delay", 0, "w", "Left", "Left")
        wait_for_picture(self.leds, "bite.level", WINNING_SCRIPT)
        self.close()
        self.assertIn("Display: window", self.log.read_text())

    def test_the_genres_keys_on_four_layouts_and_the_keypad(self) -> None:
        self.start_in_open_water()
        self.press("Right", "Right", "Right", "Right", "Down", "z", "u", "BackSpace")
        self.wait_for_diver(2, 0)
        self.press("r")
        self.wait_for_diver(0, 0)

        for layout in "ru", "gr":
            self.x.use_layout(layout)
            self.press(KEY_S, KEY_S, KEY_W, KEY_D, KEY_D, KEY_Z)
            self.wait_for_diver(1, 1)
            self.press(KEY_R)
            self.wait_for_diver(0, 0)

        # On AZERTY, the key in W's place has a Z on it.
        self.x.use_layout("fr")
        self.press("Down", "Right", KEY_W)
        self.wait_for_diver(0, 1)
        for column in 1, 2:
            self.press("Num_Lock", KEYPAD_6, KEYPAD_2, KEYPAD_2, KEYPAD_0)
            self.wait_for_diver(column, 1 + column)
        self.press("F5")
        self.wait_for_diver(0, 0)

        score = self.find(GOLD)
        self.press("h")
        self.find(GOLD, lambda gold: gold[3] > score[3] + self.spacing / 4)
        self.close()

    def test_each_pane_alone_full_screen_portrait_and_the_list_of_keys(self) -> None:
        self.start("bite.level")
        self.press("F1")
        self.wait_until_gone(DIVERS_SUIT)
        self.press("F1", "F9")
        self.wait_until_gone(CASE_EDGE)
        self.find(DIVERS_SUIT)
        self.press("F9")
        self.wait_until_gone(DIVERS_SUIT)
        self.press("F9")
        self.find(DIVERS_SUIT)

        windowed = self.find(BACKGROUND)
        # A window that lost its border in a race would come back wider.
        for _ in range(5):
            self.press("F11")
            self.find(BACKGROUND, lambda bounds: bounds == (0, 0, WIDTH, HEIGHT))
            self.wait_for_focus()
            self.press("F11")
            self.find(
                BACKGROUND,
                lambda bounds: bounds[2] - bounds[0] == windowed[2] - windowed[0],
            )
            self.wait_for_focus()

        self.x.xdotool("windowmove", self.window(), 0, 0)
        self.x.xdotool("windowsize", self.window(), 520, HEIGHT - 40)
        self.find(BEZEL, lambda panel: panel[1] > HEIGHT / 2)
        self.find(DIVERS_SUIT, lambda diver: diver[2] < 520 and diver[3] < HEIGHT / 2)
        self.close()

    def test_a_held_key_is_one_press_and_ends_with_the_focus(self) -> None:
        self.start("corridor.level")
        at_rest = self.find(DARK_CAPS)
        self.x.xdotool("keydown", "Right")
        wait_for_picture(self.leds, "corridor.level", "+right 2000 -right")
        time.sleep(1.5)  # Lets the server's auto-repeat begin.
        self.x.xdotool("keyup", "Right")
        # Had a repeat counted as a press, the diver would be caught now, and could not move.
        self.press("Left")
        wait_for_picture(self.leds, "corridor.level", "+right 2000 -right left")

        self.x.xdotool("keydown", "Left")
        self.find(DARK_CAPS, lambda caps: caps != at_rest)
        root = self.x.xdotool("search", "--maxdepth", 0, "--name", "")
        self.x.xdotool("windowfocus", root)
        self.find(DARK_CAPS, lambda caps: caps == at_rest)
