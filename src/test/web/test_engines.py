"""Plays the page in the engines of Firefox and Safari."""

import unittest
import zipfile
from contextlib import closing

from browser import PAGE, Driver, Site, link_to
from engines import Firefox, WebKit
from page_case import BACKUP, CORRIDOR, DRAFT, FLAWED, OTHER_SAVE, SAVE


class EnginesTest(unittest.TestCase):
    def test_firefox(self) -> None:
        self.play_in(Firefox())

    def test_webkit(self) -> None:
        self.play_in(WebKit())

    def play_in(self, browser: Driver) -> None:
        self.addCleanup(browser.close)
        with closing(Site(PAGE.parent)) as site:
            browser.open(page=site.address + PAGE.name)
            self.win_and_reload(browser)
            self.open_a_link(browser)
            self.take_in_a_backup(browser)
            self.assertEqual(set(site.asked), {"/" + PAGE.name})

    def win_and_reload(self, b: Driver) -> None:
        b.press("W")
        b.play("1-1")
        b.press(*"URRRRD")
        b.wait_for_caption("Won")
        b.choose("Next")
        b.play("1-2")
        b.press("U", "U", "F2")
        b.reach("Hint")
        b.reload()
        b.play("1-2")
        self.assertIn("won shark-1 3 6", b.wait_for_stored(SAVE, "moves UU\n"))

    def open_a_link(self, b: Driver) -> None:
        b.run("location.hash = arguments[0]", link_to(CORRIDOR))
        b.play("Corridor")
        b.run("history.back()")
        b.play("1-2")
        b.run("location.hash = 'code=308650'")
        b.play("Code 308650")

    def take_in_a_backup(self, b: Driver) -> None:
        with zipfile.ZipFile(b.folder / BACKUP, "w", zipfile.ZIP_DEFLATED) as backup:
            backup.writestr(SAVE, OTHER_SAVE)
            backup.writestr("levels/récif.level", CORRIDOR)
            backup.writestr("drafts/1.draft", DRAFT + FLAWED)
        b.choose_files(b.folder / BACKUP)
        b.wait_for_message("1 draft is")
        self.assertIn("won shark-1", b.wait_for_stored(SAVE, "won code-123456"))
        self.assertEqual(b.stored("récif.level"), CORRIDOR)
        self.assertEqual(b.stored(".drafts/1.draft"), DRAFT + FLAWED)
