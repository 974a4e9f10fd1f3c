"""Runs the trials of deadwater.hosts.web.trial, which src/test/web/run has built."""

import base64
import subprocess

from browser import ROOT, Browser, wait_for

BUILT = ROOT / "target" / "web"
CAMPAIGN = sorted((ROOT / "src/main/resources/campaign").glob("*.level"))


def on_jvm(trial: str, texts: list[str]) -> list[str]:
    lines = [f"{trial} {base64.b64encode(text.encode()).decode()}\n" for text in texts]
    command = [
        "java",
        "-cp",
        str(BUILT / "classes"),
        "deadwater.hosts.web.trial.Trials",
    ]
    output = subprocess.check_output(command, input="".join(lines), text=True)
    return [base64.b64decode(line).decode() for line in output.splitlines()]


def load(browser: Browser) -> None:
    browser.visit((BUILT / "trial.html").as_uri())
    wait_for("the trials", lambda: browser.run("return 'trial' in window"))


def in_browser(browser: Browser, trial: str, texts: list[str]) -> list[str]:
    script = "return arguments[1].map(text => trial(arguments[0], text))"
    return list(browser.run(script, trial, texts))
