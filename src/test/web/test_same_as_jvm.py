"""The browser's Java has its own library, so all that could differ is compared."""

import random
import re
import unittest

import trials
from browser import ROOT, Browser, link_to

LITERAL = re.compile(r'"""\n(.*?)"""|"((?:\\.|[^"\\\n])*)"', re.DOTALL)
ODD = [
    *'\t\r\n ,;:"`>#.PEZ*=…-\x00\x1b\x85\xa0\xadİß٣😀',
    *"\u180e\u2003\u2007\u200b\u200d\u2028\u202e\u202f\u3000\ufeff",
    *["\r\n", "```\n", "NAME:", "shark: 0,0 ", "99999999999"],
]


def parser_inputs() -> list[str]:
    """Every level file, every text in the reader's tests, and all of those damaged."""
    files = [*ROOT.glob("src/**/*.level"), *ROOT.glob("../shared/inputs/*.level")]
    texts = [file.read_bytes().decode() for file in sorted(files)]
    for test in sorted(ROOT.glob("src/test/java/deadwater/rules/format/*.java")):
        for block, line in LITERAL.findall(test.read_text()):
            escaped = (block or line).replace("\\s", " ").encode("raw_unicode_escape")
            halves = escaped.decode("unicode_escape").encode("utf-16", "surrogatepass")
            texts.append(halves.decode("utf-16", "replace"))
    dice = random.Random(1)
    for text in [text for text in texts if "P" in text] * 8:
        at = dice.randrange(len(text))
        texts.append(text[:at] + dice.choice(ODD) + text[at + dice.randrange(2) :])
    return texts


class SameAsJvmTest(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
        trials.load(cls.browser)

    def compare(self, trial: str, texts: list[str]) -> list[str]:
        expected = trials.on_jvm(trial, texts)
        found = trials.in_browser(self.browser, trial, texts)
        for text, jvm, page in zip(texts, expected, found, strict=True):
            self.assertEqual(jvm.splitlines(), page.splitlines(), repr(text[:300]))
        return expected

    def test_every_campaign_solution(self) -> None:
        levels = [file.read_text() for file in trials.CAMPAIGN]
        solutions = self.compare("solve", levels)
        self.assertEqual(len(list(filter(None, solutions))), 90)
        # A question that has passed to the worker as text has the same answer.
        answers = self.compare("ask", levels)
        self.assertEqual([answer.split()[1] for answer in answers], solutions)

    def test_200_codes(self) -> None:
        levels = self.compare("code", [str(index) for index in range(200)])
        self.assertEqual(len(set(levels)), 200)
        self.assertTrue(any(re.match(r"name: Code \d{8}", level) for level in levels))

    def test_the_level_reader(self) -> None:
        results = self.compare("parse", parser_inputs())
        refused = sum(result.startswith("refused") for result in results)
        self.assertTrue(200 < refused < len(results) - 200)

    def test_links(self) -> None:
        link = link_to("name: Ré 😀\n\nP.E\n")
        cuts = [link[:length] for length in range(len(link) + 1)]
        self.compare("paste", [*cuts, "308\xa0650", "308-650", "#code=30865"])

    def test_every_text(self) -> None:
        self.assertIn("Copied a link to “{0}”.", self.compare("texts", ["en"])[0])

    def test_the_leds_of_random_play(self) -> None:
        for film in self.compare("leds", ["max7219", "ws2812", "sh1106", "ssd1306"]):
            self.assertGreater(len(film.splitlines()), 100)
