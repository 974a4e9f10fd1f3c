"""Measures the page. src/bench/run puts src/test/web on the path, and builds the page first."""

import gzip
import statistics
import time
from contextlib import closing

import trials
from browser import PAGE, ROOT, Browser, link_to, wait_for

ROUNDS = 5
PASSES = 60
SETTLING_SECONDS = 3


def size() -> None:
    page = PAGE.read_bytes()
    print(
        f"page: {len(page) // 1000} kB, gzipped {len(gzip.compress(page)) // 1000} kB"
    )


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
        self.last = self.used()
        self.most = 0.0

    def used(self) -> float:
        metrics = self.browser.devtools("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    def read(self) -> None:
        now = self.used()
        self.most, self.last = max(self.most, now - self.last), now

    def caption(self) -> str:
        self.read()
        return self.browser.caption()

    def play(self, link: str, name: str, hint: str = "Hint") -> None:
        """Opens a puzzle, and asks for a hint."""
        self.browser.run("location.hash = arguments[0]", link)
        wait_for(name, self.caption, lambda seen: name in seen)
        self.browser.press("Backspace", "F2")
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
    size()
    solving()
    with closing(Browser()) as chromium:
        longest_tasks(chromium)
