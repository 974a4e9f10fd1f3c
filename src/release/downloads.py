"""Fills in downloads.html from the files that the site has.

usage: downloads.py VERSION SITE
"""

import base64
import hashlib
import html
import pathlib
import re
import sys

HERE = pathlib.Path(__file__).resolve().parent
REEF = HERE.parents[1] / "docs" / "reef.level"
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}


def size_of(file: pathlib.Path) -> str:
    size = file.stat().st_size
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"


def download(file: pathlib.Path) -> str:
    name = html.escape(file.name)
    checksum = hashlib.sha256(file.read_bytes()).hexdigest()
    return (
        f'<p class="file"><a href="{name}" download>{name} <span>{size_of(file)}</span></a>'
        f"<small>SHA-256 <code>{checksum}</code></small></p>"
    )


def sheets(site: pathlib.Path) -> str:
    codes = [sheet.stem[-2:] for sheet in site.glob("deadwater-worksheet-??.png")]
    return "\n".join(
        f'<h3 lang="{code}">{LANGUAGES.get(code, code)}</h3>'
        + download(site / f"deadwater-worksheet-{code}.png")
        + download(site / f"deadwater-answers-{code}.png")
        for code in sorted(codes, key=lambda code: (code != "en", code))
    )


def write_page(version: str, site: pathlib.Path) -> None:
    page = (HERE / "downloads.html").read_text("utf-8")
    for name, value in {
        "version": version,
        "sheets": sheets(site),
        "reef": base64.urlsafe_b64encode(REEF.read_bytes()).decode().rstrip("="),
        "style": (HERE / "downloads.css").read_text("utf-8"),
    }.items():
        page = page.replace("{{" + name + "}}", value)
    page = re.sub(r"{{file (.+?)}}", lambda found: download(site / found[1]), page)
    (site / "downloads.html").write_text(page, "utf-8")


if __name__ == "__main__":
    write_page(sys.argv[1], pathlib.Path(sys.argv[2]))
