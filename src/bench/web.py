"""Measures the page. src/bench/run puts src/test/web on the path, and builds the page first."""

import gzip
import pathlib
import statistics
import subprocess
import sys
import time
from contextlib import closing

import trials
from browser import PAGE, ROOT, Browser, link_to, wait_for

ROUNDS = 5
PASSES = 60
SETTLING_SECONDS = 3
THINKING_SECONDS = 10
RELEASE = "975cf5c"
PUZZLE = "308650"

# Notes when the first frame that draws on the canvas has been made.
FIRST_PICTURE = """
const fill = CanvasRenderingContext2D.prototype.fill;
CanvasRenderingContext2D.prototype.fill = function (...path) {
  CanvasRenderingContext2D.prototype.fill = fill;
  queueMicrotask(() => window.firstPicture = performance.now());
  fill.apply(this, path);
};
"""
# After each key, notes whether the very next frame has changed the canvas.
NEXT_FRAME = """
const canvas = document.querySelector("canvas");
window.shown = [];
addEventListener("keydown", () => {
  const before = canvas.toDataURL();
  requestAnimationFrame(() => {
    // An observer is told after the frame's other callbacks, and before any later task.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      shown.push(canvas.toDataURL() != before);
    });
    observer.observe(canvas);
  });
}, true);
"""


def released_page() -> pathlib.Path:
    """Builds it from the repository's history, once."""
    folder = ROOT / "target" / f"release-{RELEASE}"
    page = folder / "target" / PAGE.name
    if not page.exists():
        folder.mkdir(parents=True, exist_ok=True)
        sources = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
        build = "mvn -B -ntp -q -Pweb -Dquick -DskipTests package"
        subprocess.run(build.split(), cwd=folder, check=True)
    return page


def main_thread_seconds(browser: Browser) -> float:
    metrics = browser.devtools("Performance.getMetrics")["metrics"]
    return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))


def skip_by_key(browser: Browser) -> str:
    """The key would also cancel the making of the puzzle, so that comes first."""
    time.sleep(SETTLING_SECONDS)
    browser.press("Backspace")
    return browser.caption()


def on_a_phone(page: pathlib.Path) -> dict[str, float]:
    """One round, in a new browser."""
    with closing(Browser()) as b:
        b.screen(390, 844, touch=True)
        b.devtools("Performance.enable", timeDomain="threadTicks")
        b.open("#code=" + PUZZLE, page.as_uri())
        if page == PAGE:
            b.play(PUZZLE)
        else:
            # The release has no button that skips a lesson.
            wait_for(PUZZLE, lambda: skip_by_key(b), lambda seen: PUZZLE in seen)
        time.sleep(SETTLING_SECONDS)
        b.press("W")
        time.sleep(5)
        used, start = main_thread_seconds(b), time.monotonic()
        time.sleep(THINKING_SECONDS)
        busy = (main_thread_seconds(b) - used) / (time.monotonic() - start)

        b.run(NEXT_FRAME)
        for key in ["Backspace", "W"] * ROUNDS:
            b.press(key)
            time.sleep(1)
        return {
            "main thread busy from 5 s after a move, %": 100 * busy,
            "keys shown on the next frame, %": 100
            * statistics.mean(b.run("return shown")),
            "the file gzipped, kB": len(gzip.compress(page.read_bytes())) / 1000,
        }


def first_pictures(*pages: pathlib.Path) -> list[float]:
    """The median for each page, in ms. They are loaded in turns."""
    times: list[list[float]] = [[] for _ in pages]
    with closing(Browser()) as b:
        b.screen(390, 844, touch=True)
        b.before_each_page(FIRST_PICTURE)
        for _ in range(3 * ROUNDS):
            for page, seen in zip(pages, times):
                b.visit("about:blank")
                b.visit(page.as_uri())
                time.sleep(1)
                seen.append(
                    wait_for("a picture", lambda: b.run("return window.firstPicture"))
                )
    return [statistics.median(seen) for seen in times]


def beside_the_release() -> None:
    """The two pages take turns, so that a busy machine slows both."""
    released = released_page()
    now, then = first_pictures(PAGE, released)
    print(f"first picture, ms: {now:.0f}, and {then:.0f} in {RELEASE}")
    rounds = [(on_a_phone(PAGE), on_a_phone(released)) for _ in range(3)]
    for measure in rounds[0][0]:
        now, then = (statistics.median(r[i][measure] for r in rounds) for i in (0, 1))
        print(f"{measure}: {now:.2f}, and {then:.2f} in {RELEASE}")


def solving() -> None:
    """Each round is a new JVM and a new browser, which solve the campaign many times."""
    rounds: dict[str, list[list[str]]] = {"JVM": [], "Chromium": []}
    for _ in range(ROUNDS):
        rounds["JVM"].append(trials.on_jvm("time", [""] * PASSES))
        browser = Browser()
        trials.load(browser)
        # A browser that has just been started keeps both cores busy for a while.
        time.sleep(SETTLING_SECONDS)
        rounds["Chromium"].append(trials.in_browser(browser, "time", [""] * PASSES))
        browser.close()
    for name, times in rounds.items():
        first = statistics.median(int(passes[0]) for passes in times) / 1000
        best = min(int(micros) for passes in times for micros in passes) / 1000
        print(
            f"90 levels in {name}: first pass {first:.0f} ms, best pass {best:.1f} ms"
        )


class Watch:
    """Plays, and between any two steps reads the CPU time of the page's main thread.

    No task can have used more than the most that was used between two readings.
    """

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        browser.devtools("Performance.enable", timeDomain="threadTicks")
        self.last = main_thread_seconds(browser)
        self.most = 0.0

    def read(self) -> None:
        now = main_thread_seconds(self.browser)
        self.most, self.last = max(self.most, now - self.last), now

    def caption(self) -> str:
        self.read()
        return self.browser.caption()

    def play(self, link: str, name: str, hint: str = "Hint") -> None:
        """Opens a puzzle, and asks for a hint."""
        self.browser.run("location.hash = arguments[0]", link)
        wait_for(name, self.caption, lambda _: self.browser.is_playing(name))
        self.browser.press("F2")
        wait_for(hint, self.caption, lambda seen: hint in seen)

    def report(self, what: str) -> None:
        print(f"longest task, {what}: at most {self.most * 1000:.0f} ms of CPU")
        self.most = 0.0


def longest_tasks(browser: Browser) -> None:
    browser.screen(1280, 800)
    browser.open()
    watch = Watch(browser)
    for file in trials.CAMPAIGN:
        level = file.read_text()
        name = next(s for s in level.splitlines() if s.startswith("name:"))
        watch.play(link_to(level), name.removeprefix("name:").strip())
    watch.report("campaign")
    for code in trials.on_jvm("daily", [str(day) for day in range(70)]):
        watch.play("#code=" + code, code)
    watch.report("70 dailies")
    hardest = (ROOT / "src/test/resources/levels/hardest-64x64.level").read_text()
    watch.play(link_to(hardest), "Your level", "Thinking")
    watch.report("opening hardest-64x64.level")
    wait_for("an answer", watch.caption, lambda seen: "Thinking" not in seen)
    watch.report("searching it")


if __name__ == "__main__":
    beside_the_release()
    if sys.argv[1:] != ["phone"]:
        solving()
        with closing(Browser()) as chromium:
            longest_tasks(chromium)
