"""Drives browsers through WebDriver."""

import base64
import functools
import http.server
import json
import os
import pathlib
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
import urllib.error
import urllib.request
from typing import Any, Callable

ROOT = pathlib.Path(__file__).resolve().parents[3]
PAGE = ROOT / "target" / "deadwater.html"
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
KEYS = {
    **dict(zip("LURD", "\ue012\ue013\ue014\ue015")),
    "W": " ",
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue007",
    "Shift": "\ue008",
    "Ctrl": "\ue009",
    "Alt": "\ue00a",
    "Esc": "\ue00c",
    **{f"F{n}": chr(0xE030 + n) for n in range(1, 13)},
}
CONTROLS = "return [...document.querySelectorAll('#controls *')]"
CHOOSE = """
const all = [...document.querySelectorAll('#controls *')], name = e => e.getAttribute('aria-label');
const found = all.find(e => name(e) == arguments[0])
    ?? all.find(e => name(e).startsWith(arguments[0]));
found?.click();
return !!found;
"""
# On a slow host a key's release may come so late that the game takes the key to be held.
RELEASE_AT_ONCE = """
window.onkeydown = ({key, code, target}) => {
  const up = new KeyboardEvent("keyup", {key, code, bubbles: true});
  if (target.id == "game") target.dispatchEvent(up);
};
"""
CLICK_IF_THERE = (
    "function () { const there = this.isConnected; this.click(); return there; }"
)
# SLOWDOWN=4 makes Chromium's processor four times slower, which brings out races.
SLOWDOWN = int(os.environ.get("SLOWDOWN", "1"))
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))

Point = tuple[float, float]


def wait_for(
    what: str, look: Callable[[], Any], good: Callable[[Any], Any] = bool
) -> Any:
    deadline = time.monotonic() + 40
    while not good(seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Never saw {what}. The last was {seen!r}")
        time.sleep(0.05)
    return seen


def link_to(level: str) -> str:
    return "#level=" + base64.urlsafe_b64encode(level.encode()).decode().rstrip("=")


class Site(http.server.ThreadingHTTPServer):
    """Serves a folder on loopback, and notes what is asked for."""

    def __init__(self, folder: pathlib.Path) -> None:
        asked: list[str] = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_: Any) -> None:
                asked.append(self.path)

        handler = functools.partial(Handler, directory=str(folder))
        super().__init__(("127.0.0.1", 0), handler)
        self.asked = asked
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Driver:
    """A browser with a profile of its own, and what WebDriver can do in any of them."""

    def __init__(self) -> None:
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="deadwater-browser-"))
        self.driver: subprocess.Popen[bytes] | None = None
        self.address = ""

    def start(self, command: list[str], wanted: dict[str, Any], **env: str) -> None:
        """Runs a WebDriver server, with a free port for {port}, and opens a session."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.driver = subprocess.Popen(
            [word.format(port=port) for word in command],
            env={**os.environ, **env},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.address = f"http://127.0.0.1:{port}"
        wanted = {**wanted, "timeouts": {"script": 200_000}}
        try:
            wait_for(command[0], self.is_listening)
            session = self.call("/session", {"capabilities": {"alwaysMatch": wanted}})
        except BaseException:
            self.stop()
            raise
        self.address += "/session/" + session["sessionId"]

    def is_listening(self) -> bool:
        try:
            self.call("/status")
            return True
        except OSError:
            return False

    def close(self) -> None:
        try:
            self.call("", method="DELETE")
        finally:
            self.stop()

    def stop(self) -> None:
        if self.driver:
            os.killpg(self.driver.pid, signal.SIGTERM)
            self.driver.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def call(self, path: str, body: Any = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        request.add_header("Content-Type", "application/json")
        try:
            with LOOPBACK.open(request, timeout=240) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(json.load(refusal)["value"]["message"]) from None

    def run(self, script: str, *args: Any) -> Any:
        return self.call("/execute/sync", {"script": script, "args": args})

    def visit(self, address: str) -> None:
        self.call("/url", {"url": address})

    def open(self, rest: str = "", page: str = PAGE.as_uri()) -> None:
        self.visit("about:blank")
        self.visit(page + rest)
        self.wait_for_caption("")

    def new_tab(self, kind: str = "tab") -> str:
        handle: str = self.call("/window/new", {"type": kind})["handle"]
        self.switch_to(handle)
        return handle

    def switch_to(self, handle: str) -> None:
        self.call("/window", {"handle": handle})

    def text(self, selector: str) -> str:
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return str(self.run(script, selector))

    def caption(self) -> str:
        return self.text("[role=status]")

    def wait_for_caption(self, words: str) -> str:
        return str(wait_for(repr(words), self.caption, lambda s: s and words in s))

    def reach(self, caption: str) -> None:
        wait_for(caption, self.caption, lambda seen: seen.startswith(caption))

    def wait_for_address(self, fragment: str) -> None:
        look = functools.partial(self.run, "return location.hash")
        wait_for(fragment, look, lambda seen: seen == fragment)

    def reload(self) -> None:
        self.call("/refresh", {})
        self.wait_for_caption("")

    def names(self) -> list[str]:
        """Those of the controls on the canvas."""
        return list(self.run(CONTROLS + ".map(e => e.getAttribute('aria-label'))"))

    def choose(self, *names: str) -> None:
        """Clicks the canvas's controls in turn, each by its name or else by the start of it."""
        for name in names:
            wait_for(name, self.names, lambda _: self.run(CHOOSE, name))

    def is_playing(self, title: str) -> bool:
        """Skips a lesson if one is on show."""
        names = self.names()
        if "Skip" in names and "Back" not in names:
            self.run(CHOOSE, "Skip")
        # While a draft is tried out, Edit takes the place of Menu.
        return bool({"Menu", "Edit"} & set(names)) and title in self.caption()

    def play(self, title: str) -> None:
        """Waits until a level can be played."""
        wait_for(title, self.caption, lambda _: self.is_playing(title))

    def wait_for_message(self, words: str) -> str:
        look = functools.partial(self.text, "[role=alert]")
        return str(wait_for(repr(words), look, lambda seen: words in seen))

    def stored(self, name: str) -> str:
        script = "return localStorage.getItem('deadwater/' + arguments[0]) ?? ''"
        return str(self.run(script, name))

    def wait_for_stored(self, name: str, words: str) -> str:
        look = functools.partial(self.stored, name)
        return str(wait_for(f"{words!r} in {name}", look, lambda seen: words in seen))

    def press(self, *keys: str) -> None:
        """Each is the name of a key, a letter, or a chord such as Ctrl+v."""
        self.run(RELEASE_AT_ONCE)
        actions = []
        for chord in keys:
            held = [KEYS.get(key, key) for key in chord.split("+")]
            actions += [{"type": "keyDown", "value": key} for key in held]
            actions += [{"type": "keyUp", "value": key} for key in reversed(held)]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.call("/actions", {"actions": [keyboard]})

    def element(self, selector: str) -> str:
        found = self.call("/element", {"using": "css selector", "value": selector})
        return "/element/" + str(next(iter(found.values())))

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.call(self.element(selector) + "/click", {})

    def choose_files(self, *files: pathlib.Path) -> None:
        paths = "\n".join(map(str, files))
        self.call(self.element("#chooser") + "/value", {"text": paths})

    def screenshot(self, file: pathlib.Path) -> None:
        file.write_bytes(base64.b64decode(self.call("/screenshot")))


class Browser(Driver):
    """A headless Chromium."""

    def __init__(self) -> None:
        super().__init__()
        self.downloads = self.folder / "downloads"
        flags = [*FLAGS, f"--user-data-dir={self.folder / 'profile'}"]
        options = {
            "binary": shutil.which("chromium"),
            "args": flags + (["--no-sandbox"] if os.geteuid() == 0 else []),
            "prefs": {
                "download.default_directory": str(self.downloads),
                "profile.default_content_setting_values.automatic_downloads": 1,
            },
        }
        wanted = {
            "goog:chromeOptions": options,
            "goog:loggingPrefs": {"browser": "SEVERE"},
        }
        self.start(["chromedriver", "--port={port}"], wanted)
        self.devtools("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)

    def devtools(self, command: str, **params: Any) -> Any:
        return self.call("/goog/cdp/execute", {"cmd": command, "params": params})

    def before_each_page(self, script: str) -> None:
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def screen(self, width: int, height: int, touch: bool = False) -> None:
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=2 if touch else 1,
            mobile=touch,
        )
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.call("/se/log", {"type": "browser"})]

    def downloaded(self, name: str) -> str:
        wait_for(name, (self.downloads / name).exists)
        return str(wait_for(name, (self.downloads / name).read_text))

    def touch(self, *points: Point) -> None:
        """A tap, or a stroke through the points."""
        for i, (x, y) in enumerate(points):
            self.devtools(
                "Input.dispatchTouchEvent",
                type="touchMove" if i else "touchStart",
                touchPoints=[{"x": x, "y": y}],
            )
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def control(self, role: str, name: str) -> dict[str, Any]:
        """Waits for a control whose name starts so, and returns its accessible state."""

        def look() -> list[Any]:
            return [
                node
                for node in self.devtools("Accessibility.getFullAXTree")["nodes"]
                if not node["ignored"]
                and node["role"]["value"] == role
                and node["name"]["value"].startswith(name)
            ]

        node = wait_for(f"the {role} {name!r}", look)[0]
        state = {p["name"]: p["value"].get("value") for p in node["properties"]}
        return {**state, "node": node["backendDOMNodeId"]}

    def activate(self, role: str, name: str) -> None:
        """Clicks a control as a screen reader does, with no pointer."""

        def click() -> bool:
            """A control may go with its screen before it is clicked, and come again."""
            node = self.control(role, name)["node"]
            element = self.devtools("DOM.resolveNode", backendNodeId=node)["object"]
            answer = self.devtools(
                "Runtime.callFunctionOn",
                objectId=element["objectId"],
                functionDeclaration=CLICK_IF_THERE,
                userGesture=True,
            )
            return bool(answer["result"]["value"])

        wait_for(f"a click on {name!r}", click)
