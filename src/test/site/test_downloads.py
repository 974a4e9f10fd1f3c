"""The page of downloads, and the files that it offers."""

import hashlib
import os
import pathlib
import re
import subprocess
import tempfile
import unittest
import zipfile

from browser import ROOT
from hosted import SITE, HostedCase

AXE = ROOT / "target/axe/node_modules/axe-core/axe.min.js"
OPEN_ALL = (
    "document.querySelectorAll('details').forEach(d => { d.name = ''; d.open = true; })"
)
OFFERS = """
return Array.from(document.querySelectorAll('.file'), offer => [
  offer.querySelector('a').getAttribute('href'),
  offer.querySelector('span').textContent,
  offer.querySelector('code').textContent,
]);
"""
# Notes its arguments and the release's notes, and knows of no release.
STAND_IN_FOR_GH = """#!/bin/sh
echo "$@" >> "$0.log"
[ "$2" != create ] || cat > "$0.notes"
[ "$2" != view ]
"""


def checksum(name: str) -> str:
    return hashlib.sha256((SITE / name).read_bytes()).hexdigest()


def names_in(archive: str) -> set[str]:
    with zipfile.ZipFile(SITE / archive) as z:
        return set(z.namelist())


class DownloadsPageTest(HostedCase):
    def setUp(self) -> None:
        super().setUp()
        self.publish_the_site()
        self.browser.visit(self.address() + "downloads.html")

    def test_every_download_is_offered_with_its_size_and_checksum(self) -> None:
        b = self.browser
        offers = b.run(OFFERS)
        for name, size, shown in offers:
            self.assertEqual(shown, checksum(name))
            number, unit = size.split()
            factor = {"kB": 1e3, "MB": 1e6}[unit]
            self.assertAlmostEqual(
                float(number), (SITE / name).stat().st_size / factor, delta=1
            )

        links = b.run("return Array.from(document.links, a => a.getAttribute('href'))")
        files = {link.split("#")[0] for link in links if "://" not in link}
        downloads = {file.name for file in SITE.glob("deadwater*")}
        self.assertEqual(files, downloads | {"index.html", "SHA256SUMS"})
        steps = "return Array.from(document.querySelectorAll('ol'), ol => ol.children.length)"
        self.assertEqual(set(b.run(steps)), {3})
        self.assertEqual(b.errors(), [])

        b.click("#lesson summary", "#lesson a[href*='#level=']")
        b.wait_for_caption("Reef")

    def test_it_fits_a_phone_and_axe_finds_nothing(self) -> None:
        b = self.browser
        b.run(AXE.read_text("utf-8"))
        for script in "", OPEN_ALL:
            for width in 1280, 320:
                b.screen(width, 640, touch=width < 400)
                b.run(script)
                self.assertLessEqual(
                    b.run("return document.documentElement.scrollWidth"), width
                )
                self.assertEqual(b.run("return axe.run().then(r => r.violations)"), [])


class FilesTest(unittest.TestCase):
    def test_the_checksums_cover_every_file(self) -> None:
        files = [
            str(file.relative_to(SITE)) for file in SITE.rglob("*") if file.is_file()
        ]
        self.assertCountEqual(
            (SITE / "SHA256SUMS").read_text().splitlines(),
            [f"{checksum(name)}  {name}" for name in files if name != "SHA256SUMS"],
        )

    def test_the_archives_have_what_the_steps_name(self) -> None:
        board = "gerbers.zip parts.csv placement.csv bom.csv handheld.md schematic.pdf"
        self.assertCountEqual(names_in("deadwater-board.zip"), board.split())
        parts = [f"{p}.stl" for p in "front back grid pad caps pad_test".split()]
        self.assertCountEqual(names_in("deadwater-case.zip"), [*parts, "enclosure.md"])
        self.assertIn("docs/CHANGELOG.md", names_in("deadwater-manual.zip"))

    def test_each_language_has_two_sheets(self) -> None:
        languages = re.findall(
            r"(?m)^languages/(\w\w)\.properties$", "\n".join(names_in("deadwater.jar"))
        )
        self.assertIn("en", languages)
        for code in languages:
            self.assertNotEqual(
                checksum(f"deadwater-worksheet-{code}.png"),
                checksum(f"deadwater-answers-{code}.png"),
            )

    def test_the_notices_have_the_licences_and_the_sources(self) -> None:
        for name, words in {
            "page-notices": ["TeaVM", "JCraft", "Apache License\n"],
            "jar-notices": ["picocli", "Pi4J Project", "Apache License\n", "LESSER"],
            "card-notices": ["== raspi-firmware ==", "GNU GENERAL PUBLIC LICENSE"],
            "card-sources": ["\nlinux=", "\nopenjdk-21=", "== board.dtso =="],
        }.items():
            text = (SITE / f"deadwater-{name}.txt").read_text("utf-8", "replace")
            self.assertEqual([word for word in words if word not in text], [], name)

    def test_a_tag_must_name_the_version_and_gets_every_download(self) -> None:
        [package] = SITE.glob("deadwater_*_all.deb")
        tag = "v" + package.name.split("_")[1]
        scripts = ROOT / "src/release"
        refusal = subprocess.run(
            [scripts / "build", "--reuse", "--tag", "v0.0.1"],
            capture_output=True,
            text=True,
        )
        self.assertEqual(refusal.returncode, 2)
        self.assertIn(f"the tag must be {tag}", refusal.stderr)

        with tempfile.TemporaryDirectory() as folder:
            gh = pathlib.Path(folder, "gh")
            gh.write_text(STAND_IN_FOR_GH)
            gh.chmod(0o755)
            path = {"PATH": f"{folder}:{os.environ['PATH']}"}
            subprocess.run([scripts / "attach", tag], env=path, check=True)
            upload = gh.with_suffix(".log").read_text().splitlines()[-1].split()
            notes = gh.with_suffix(".notes").read_text()
        self.assertEqual(upload[:4], ["release", "upload", tag, "--clobber"])
        self.assertCountEqual(
            [ROOT / name for name in upload[4:]],
            [*SITE.glob("deadwater*"), SITE / "SHA256SUMS"],
        )
        self.assertIn("### Upgrading", notes)
        self.assertNotRegex(notes, r"\]\(|(?m:^## )")
