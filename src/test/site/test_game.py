"""The site's game is installed, starts with no network, and opens what a release stored."""

import json
import pathlib
import struct
import zipfile

from browser import wait_for
from hosted import FOLDER, SITE, HostedCase

# All of local storage, as the page of that release left it.
RELEASED_STORAGE = pathlib.Path(__file__).with_name("storage-of-975cf5c.json")
SAVE = "deadwater.save"


class GameTest(HostedCase):
    def test_it_can_be_installed_and_then_plays_with_no_network(self) -> None:
        b = self.browser
        self.publish_the_site()
        self.open()
        manifest = b.devtools("Page.getAppManifest")
        self.assertEqual(manifest["errors"], [])
        self.assertEqual(manifest["manifest"]["startUrl"], self.address())
        faults = b.devtools("Page.getInstallabilityErrors")["installabilityErrors"]
        self.assertEqual(faults, [])
        apples = b.run(
            "return document.querySelector('[rel=apple-touch-icon]').getAttribute('href')"
        )
        self.assertEqual(
            struct.unpack_from(">II", (SITE / apples).read_bytes(), 16), (180, 180)
        )

        b.click("#more", "#downloads")
        wait_for(
            "the downloads",
            lambda: self.host.asked[-3:],
            lambda asked: any(a.endswith("/downloads.html") for a in asked),
        )
        self.assertEqual(b.errors(), [])
        inside = "/" + FOLDER.replace(" ", "%20")
        self.assertEqual([a for a in self.host.asked if not a.startswith(inside)], [])

        self.go_offline()
        b.new_tab()
        self.open("index.html?panel=32x8#stage=1-1")
        b.play("1-1")
        b.press(*"URRRRD")
        b.wait_for_stored(SAVE, "won shark-1")
        self.open()

    def test_the_single_page_on_the_site_asks_for_nothing(self) -> None:
        self.publish_the_site()
        self.browser.open(page=self.address() + "deadwater.html")
        self.browser.click("#more")
        link = self.browser.element("#downloads")
        self.assertFalse(self.browser.call(link + "/displayed"))
        self.assertEqual(len(self.host.asked), 1)

    def test_all_that_the_last_release_stored_is_there(self) -> None:
        b = self.browser
        self.publish_the_site()
        stored = json.loads(RELEASED_STORAGE.read_text("utf-8"))
        b.visit(self.address() + "downloads.html")
        b.run("Object.assign(localStorage, arguments[0])", stored)

        self.open()
        b.reach("1-2")
        b.click("#more", "#download-own")
        file = b.downloads / "deadwater-backup.zip"
        wait_for("the backup", lambda: zipfile.is_zipfile(file))
        with zipfile.ZipFile(file) as z:
            backup = {name: z.read(name).decode() for name in z.namelist()}
        old_save = stored["deadwater/" + SAVE].splitlines()
        for line in old_save:
            if line.startswith(("won ", "moves ", "present ")):
                self.assertIn("\n" + line, backup[SAVE])
        self.assertIn("name: Récif\n\nP..E\n", backup.values())
        self.assertIn("name: Half a cove\n\nP.#\n..E\n", backup["drafts/1.draft"])
        self.assertEqual(b.errors(), [])
