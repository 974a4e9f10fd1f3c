"""Sharing, copying and pasting say only what has happened."""

import urllib.parse

from browser import PAGE, link_to, wait_for
from page_case import CORRIDOR, PageCase

SHARE_SHEET = """
window.shared = [];
navigator.share = async data => {
  shared.push(data);
  if (window.refusal) throw new DOMException("", refusal);
};
"""
NO_CLIPBOARD = """
const refuse = () => Promise.reject();
Object.assign(navigator.clipboard ?? {}, {writeText: refuse, readText: refuse});
"""


class SharingTest(PageCase):
    def open_dialog(self) -> str:
        return str(self.browser.run("return document.querySelector('[open]')?.id"))

    def test_a_phone_shares_a_result_and_a_level_by_its_own_sheet(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.before_each_page(SHARE_SHEET)
        page = self.serve().address + PAGE.name
        b.open("?fbclid=abc#stage=1-1", page)
        b.play("1-1")
        self.win("URRRRD")
        b.touch(self.centre_of("Share"))
        text = wait_for("the sheet", lambda: b.run("return shared[0]?.text"))
        self.assertRegex(text, f"(?s)★★★.*\n{page}#stage=1-1$")
        b.run("window.refusal = 'AbortError'")
        b.click("#share")
        self.assertEqual(b.run("return shared[1]"), {"url": page + "#stage=1-1"})
        self.assertEqual(b.text("#message"), "")
        b.run("window.refusal = 'NotAllowedError'")
        self.assertEqual(self.shared_link(), page + "#stage=1-1")

    def test_a_refused_copy_claims_nothing_and_its_box_stays_open(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.before_each_page(NO_CLIPBOARD)
        b.open("#stage=1-1")
        b.play("1-1")
        self.win("URRRRD")
        # Wherever the tap was, its click then lands on the button that closes the box.
        b.run(
            "document.querySelector('#by-hand-close').style = 'position: fixed; inset: 0'"
        )
        b.touch(self.centre_of("Share"))
        box = b.element("#by-hand-text") + "/property/value"
        self.assertIn("#stage=1-1", wait_for("the text", lambda: b.call(box)))
        b.run("return new Promise(requestAnimationFrame)")
        self.assertEqual(self.open_dialog(), "by-hand")
        self.assertNotIn("Copied", b.text("main"))

    def test_a_code_is_typed_into_the_paste_box(self) -> None:
        b = self.browser
        b.before_each_page(NO_CLIPBOARD)
        b.open()
        for code, shown in ("308651", b.wait_for_message), ("308650", b.play):
            b.click("#more", "#paste")
            wait_for("the box", lambda: self.open_dialog() == "by-hand")
            b.press(*code, "Enter")
            shown(code)

    def test_an_altered_link_plays_whether_opened_or_pasted(self) -> None:
        b = self.browser
        link = link_to(f"; {len(CORRIDOR)} bytes\n{CORRIDOR}")
        wrapped = link[:40] + "\n" + link[40:]
        for rest in (
            link + "&fbclid=a",
            link + "`",
            f"{link}]({link})",
            link[:40] + "%20" + link[40:],
        ):
            b.open(rest)
            b.play("Corridor")
            b.wait_for_address(link)
        for text in wrapped, "https://mail.example/?url=" + urllib.parse.quote(link):
            b.open("#stage=1-1")
            b.play("1-1")
            self.paste(text)
            b.play("Corridor")
