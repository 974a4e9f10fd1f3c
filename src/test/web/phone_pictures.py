"""Writes the manual's pictures of the page on a phone into the current folder."""

import pathlib
import time
from contextlib import closing

from browser import Browser


def photograph(browser: Browser, name: str) -> None:
    """The pause lets the screen come to rest."""
    time.sleep(3)
    browser.screenshot(pathlib.Path(name))


if __name__ == "__main__":
    with closing(Browser()) as phone:
        phone.screen(360, 640, touch=True)
        phone.open("#code=308650")
        phone.play("Code 308650")
        photograph(phone, "level.png")
        phone.press("Esc")
        photograph(phone, "menu.png")
        phone.choose("More", "Edit a copy")
        photograph(phone, "editor.png")
