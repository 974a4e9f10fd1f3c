"""What the page's tests have in common."""

import shutil
import unittest
import zipfile
import zlib

from browser import PAGE, Browser, Point, Site, wait_for

SAVE = "deadwater.save"
BACKUP = "deadwater-backup.zip"
DRAFT = "deadwater-draft 1\n"
CORRIDOR = "name: Corridor\n\nP..E\n"
FLAWED = "name: Bite\nshark: 0,0 1,0\n\nP..E\n"
WINS = "deadwater-save 2\nwon code-123456 1 30\n"
OTHER_SAVE = f"{WINS}crc32 {zlib.crc32(WINS.encode()):08x}\n"
RENAME = """
const field = document.querySelector('#name');
field.focus();
field.value = arguments[0];
field.dispatchEvent(new Event('input'));
field.blur();
"""
CENTRE = """
const box = [...document.querySelectorAll('#controls *, main input')]
    .find(e => e.ariaLabel?.startsWith(arguments[0]))?.getBoundingClientRect();
return box && [box.x + box.width / 2, box.y + box.height / 2];
"""


class PageCase(unittest.TestCase):
    def setUp(self) -> None:
        self.browser = self.fresh_profile()

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors(), [])

    def fresh_profile(self) -> Browser:
        browser = Browser()
        self.addCleanup(browser.close)
        browser.screen(1280, 800)
        browser.devtools(
            "Browser.grantPermissions",
            permissions=["clipboardReadWrite", "clipboardSanitizedWrite"],
        )
        return browser

    def serve(self, **pages: str) -> Site:
        shutil.copy(PAGE, self.browser.folder)
        for name, html in pages.items():
            (self.browser.folder / f"{name}.html").write_text(html)
        site = Site(self.browser.folder)
        self.addCleanup(site.close)
        return site

    def start_campaign(self) -> None:
        self.browser.wait_for_caption("Deadwater")
        self.browser.press("W")
        self.browser.play("1-1")

    def win(self, moves: str) -> None:
        self.browser.press(*moves)
        self.browser.wait_for_caption("Won")

    def begin_second_level(self) -> None:
        self.browser.choose("Next")
        self.browser.play("1-2")
        # The hint shows that the game has seen the moves before it.
        self.browser.press("U", "U", "F2")
        self.browser.reach("Hint")

    def edit_a_copy(self) -> None:
        b = self.browser
        b.choose("Menu", "More", "Edit a copy")
        wait_for("the editor", lambda: b.call(b.element("#name") + "/displayed"))

    def open_files(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.browser.folder / name).write_text(text)
        self.browser.choose_files(*(self.browser.folder / name for name in files))

    def backup(self) -> dict[str, str]:
        """Downloads a backup, and leaves it in the browser's folder."""
        b = self.browser
        b.click("#more", "#download-own")
        wait_for(BACKUP, lambda: zipfile.is_zipfile(b.downloads / BACKUP))
        with zipfile.ZipFile((b.downloads / BACKUP).replace(b.folder / BACKUP)) as z:
            return {name: z.read(name).decode() for name in z.namelist()}

    def fill_storage(self) -> None:
        self.browser.run(
            """for (let size = 1 << 22, n = 0; size; n++) {
                 try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
               }"""
        )

    def name_in_editor(self) -> str:
        return str(self.browser.run("return document.getElementById('name').value"))

    def says_not_saved(self) -> bool:
        return bool(self.browser.call(self.browser.element("#unsaved") + "/displayed"))

    def paste(self, text: str) -> None:
        self.browser.run("return navigator.clipboard.writeText(arguments[0])", text)
        self.browser.press("Ctrl+v")

    def shared_link(self) -> str:
        self.browser.click("#share")
        self.browser.wait_for_message("Copied a link")
        return str(self.browser.run("return navigator.clipboard.readText()"))

    def type_name(self, name: str) -> None:
        self.browser.run(RENAME, name)

    def wait_for_editor(self, name: str) -> None:
        self.browser.control("radio", "Wall")
        wait_for(name, self.name_in_editor, lambda seen: seen == name)

    def spoken(self, words: str) -> None:
        wait_for(words, lambda: self.browser.text("#narration"), lambda s: words in s)

    def centre_of(self, name: str) -> Point:
        x, y = wait_for(name, lambda: self.browser.run(CENTRE, name))
        return x, y
