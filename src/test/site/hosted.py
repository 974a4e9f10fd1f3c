"""A browser, and a host on loopback on which releases of the game can be published."""

import os
import pathlib
import shutil
import tempfile
import unittest

from app import write_app
from browser import ROOT, Browser, Site, wait_for

SITE = ROOT / "target" / "site"
FOLDER = "my games/deadwater/"
REGISTRATION = "navigator.serviceWorker.getRegistration()"


class HostedCase(unittest.TestCase):
    def setUp(self) -> None:
        root = tempfile.TemporaryDirectory(prefix="deadwater-host-")
        self.addCleanup(root.cleanup)
        self.root = pathlib.Path(root.name)
        self.published_at = 1_000_000_000
        self.host = Site(self.root)
        self.addCleanup(self.host.close)
        self.browser = Browser()
        self.addCleanup(self.browser.close)
        self.browser.screen(1280, 800)

    def address(self, folder: str = FOLDER) -> str:
        return self.host.address + folder.replace(" ", "%20")

    def publish_the_site(self) -> None:
        (self.root / FOLDER).parent.mkdir()
        (self.root / FOLDER).symlink_to(SITE)

    def publish(self, title: str, folder: str = FOLDER) -> None:
        """Publishes a release that differs from the built one in its title."""
        shutil.copytree(
            SITE / "icons", self.root / folder / "icons", dirs_exist_ok=True
        )
        page = (SITE / "deadwater.html").read_text("utf-8")
        marked = page.replace("<title>", f'<title data-release="{title}">', 1)
        write_app(marked, self.root / folder)
        # The server tells a changed file by its date, in whole seconds.
        self.published_at += 60
        os.utime(self.root / folder / "service-worker.js", (0, self.published_at))

    def release(self) -> str:
        return str(
            self.browser.run("return document.querySelector('title')?.dataset.release")
        )

    def worker(self, stage: str) -> str | None:
        """The state of the page's active, waiting or installing service worker."""
        state: str | None = self.browser.run(
            f"return {REGISTRATION}.then(r => r?.scope == arguments[0] ? r.{stage}?.state : null)",
            self.browser.run("return new URL('./', location).href"),
        )
        return state

    def open(self, rest: str = "", folder: str = FOLDER) -> None:
        self.browser.open(rest, page=self.address(folder))
        wait_for("the service worker", lambda: self.worker("active") == "activated")
        # The page looks for a release as it opens. A later look would be joined to that one.
        self.browser.run(
            f"return {REGISTRATION}.then(r => r.update()).then(() => 0, () => 0)"
        )

    def go_offline(self) -> None:
        self.host.close()
        self.browser.devtools("Network.clearBrowserCache")
