"""Measures the page. src/bench/run puts src/test/web on the path, and builds the page first."""

import gzip
import json
import statistics
import time

import trials
from browser import PAGE, ROOT, Browser, link_to

ROUNDS = 5
PASSES = 60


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
        rounds["Chromium"].append(trials.in_browser(browser, "time", [""] * PASSES))
        browser.close()
    for name, times in rounds.items():
        first = statistics.median(int(passes[0]) for passes in times) / 1000
        best = min(int(micros) for passes in times for micros in passes) / 1000
        print(
            f"90 levels in {name}: first pass {first:.0f} ms, best pass {best:.1f} ms"
        )


def report_tasks(what: str, browser: Browser) -> None:
    log = browser.call("/se/log", {"type": "performance"})
    events = [json.loads(entry["message"])["message"]["params"] for entry in log]
    names = {
        (event["pid"], event["tid"]): event["args"]["name"]
        for event in events
        if event.get("name") == "thread_name"
    }
    tasks = [
        event
        for event in events
        if event.get("name") == "RunTask"
        and names.get((event["pid"], event["tid"])) == "CrRendererMain"
    ]
    wall, cpu = (max(task.get(key, 0) for task in tasks) for key in ("dur", "tdur"))
    print(f"longest task, {what}: {cpu // 1000} ms of CPU, {wall // 1000} ms in all")


def play(browser: Browser, link: str, caption: str) -> None:
    """Opens a puzzle, asks for a hint and plays a turn."""
    browser.run("location.hash = arguments[0]", link)
    time.sleep(0.1)
    while caption not in browser.caption():
        browser.press("Backspace", "F2")
        time.sleep(0.1)
    browser.press("W")


def longest_tasks() -> None:
    browser = Browser(trace="disabled-by-default-devtools.timeline")
    browser.screen(1280, 800)
    browser.open()
    time.sleep(1)
    report_tasks("start", browser)
    for file in trials.CAMPAIGN:
        play(browser, link_to(file.read_text()), "Hint")
    report_tasks("campaign", browser)
    for code in trials.on_jvm("daily", [str(day) for day in range(70)]):
        play(browser, "#code=" + code, "Hint")
    report_tasks("70 dailies", browser)
    hardest = ROOT / "src/test/resources/levels/hardest-64x64.level"
    browser.run("location.hash = arguments[0]", link_to(hardest.read_text()))
    for key in "Backspace", "F2", *["Shift"] * 8:
        time.sleep(1)
        browser.press(key)
    report_tasks("hardest-64x64.level", browser)
    browser.close()


if __name__ == "__main__":
    size()
    solving()
    longest_tasks()
