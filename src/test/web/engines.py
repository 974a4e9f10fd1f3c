"""Firefox and WebKit, which src/test/web/run has installed."""

import glob
import shutil

from browser import ROOT, Driver

# geckodriver's own preferences switch off updates, telemetry and the like. These are the rest.
OFFLINE_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    # Whatever still wants a host's address gets none.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # Or a question about persistent storage would take the keyboard.
    "permissions.default.persistent-storage": 1,
}


class Firefox(Driver):
    def __init__(self) -> None:
        super().__init__()
        options = {
            "binary": shutil.which("firefox-esr"),
            "args": ["-headless"],
            "prefs": OFFLINE_FIREFOX,
        }
        self.start(
            [
                str(ROOT / "target/geckodriver/bin/geckodriver"),
                "--port={port}",
                "--websocket-port=0",
                f"--profile-root={self.folder}",
            ],
            {"moz:firefoxOptions": options},
            HOME=str(self.folder),
        )


class WebKit(Driver):
    """Safari's engine, in a window on a screen that nobody sees."""

    def __init__(self) -> None:
        super().__init__()
        options = {
            "binary": glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0],
            "args": ["--automation"],
        }
        self.start(
            ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port={port}"],
            {"webkitgtk:browserOptions": options},
            HOME=str(self.folder),
            TMPDIR=str(self.folder),
            # On x86-64, this compiler's code restores the stack pointer in two steps after a call.
            # On Linux WebKit pauses threads by a signal, which between them overwrites the locals.
            JSC_useBBQJIT="false",
        )
