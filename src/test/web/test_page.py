"""Plays target/deadwater.html as people would."""

import base64
import os
import subprocess
import zipfile

from browser import PAGE, link_to, wait_for
from page_case import BACKUP, CORRIDOR, DRAFT, FLAWED, OTHER_SAVE, SAVE, PageCase

# Near the middle of the board, on a screen of 360 by 640.
ON_THE_BOARD = (180, 270)

MAY_LEAVE = "return dispatchEvent(new Event('beforeunload', {cancelable: true}))"
# Counts what the page draws, and the timers that tick the game. It can also put the clock forward.
COUNT_WORK = """
window.work = {frames: 0, ticks: 0};
const clip = CanvasRenderingContext2D.prototype.clip;
CanvasRenderingContext2D.prototype.clip = function () { work.frames++; clip.call(this); };
window.uncountedTimeout = setTimeout.bind(window);
window.setTimeout = (then, delay) => uncountedTimeout(() => { then(); work.ticks++; }, delay);
window.skipped = 0;
const now = performance.now.bind(performance);
performance.now = () => now() + skipped;
"""


class PageTest(PageCase):
    def test_a_win_and_the_last_moves_outlive_a_reload_and_a_link(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        b.press("F2")
        b.wait_for_caption("Hint: go up")
        b.press("Backspace")
        self.win("URRRRD")
        b.wait_for_stored(SAVE, "won shark-1 3 6")
        self.begin_second_level()

        b.open(link_to(CORRIDOR))
        saved = b.stored(SAVE)
        self.assertIn("moves UU\npresent shark-2", saved)
        self.browser.play("Corridor")
        self.win("RRR")
        b.open("#code=308650")
        self.browser.play("Code 308650")
        self.assertTrue(self.shared_link().endswith("deadwater.html#code=308650"))
        b.open()
        added = set(b.stored(SAVE).splitlines()[:-1]) ^ set(saved.splitlines()[:-1])
        added -= {"last shark-1", "last shark-2"}
        self.assertRegex("\n".join(added), r"\Awon puzzle-\w+ 3 3 unaided\Z")
        b.wait_for_caption("1-2")

    def test_a_level_is_won_by_swipes_buttons_and_taps(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.open(link_to("name: Steps\n\n...\n.E.\nP#.\n"))
        b.play("Steps")
        x, y = ON_THE_BOARD
        b.touch((x, y), (x, y - 30), (x + 5, y - 70))
        b.touch(self.centre_of("Wait"))
        b.touch(ON_THE_BOARD)
        b.wait_for_caption("Won in 3")
        b.choose("Play it again")
        b.play("Steps")
        b.choose("Show the handheld")
        for button in "Handheld up", "Handheld right":
            b.touch(self.centre_of(button))
        b.wait_for_caption("Won in 2")

    def test_a_level_drawn_by_finger_opens_from_its_link_elsewhere(self) -> None:
        b = self.browser
        b.screen(360, 640, touch=True)
        b.open(link_to("P......\n" + ".......\n" * 5 + "......E\n"))
        self.browser.play("Your level")
        self.edit_a_copy()
        x, y = ON_THE_BOARD
        b.touch((x - 40, y), (x, y), (x + 40, y))

        def tap_the_name() -> bool:
            """A browser may take a tap that follows a drag for the end of it."""
            b.touch(self.centre_of("Name"))
            return bool(b.run("return document.activeElement.id == 'name'"))

        wait_for("the caret", tap_the_name)
        b.press(*"<b>wasd", "Enter")
        draft = b.wait_for_stored(".drafts/1.draft", "name: <b>wasd")
        self.assertIn("###", draft)
        link = self.shared_link()
        b.touch(self.centre_of("Play"))
        b.wait_for_caption("<b>wasd")

        self.browser = self.fresh_profile()
        self.browser.open(page=link)
        self.browser.play("<b>wasd")
        self.assertIsNone(self.browser.run("return document.querySelector('b')"))
        self.win("RRRRRRDDDDDD")

    def test_a_bad_link_names_its_cause_and_a_pasted_one_plays(self) -> None:
        b = self.browser
        for link, cause in {
            link_to("; 9 bytes\nP.E\n"): "cut short",
            link_to("P..\n"): "exit",
            "#level=UC5F*g": "'*'",
            "#level=" + "A" * 1_500_000: "over 1 MiB",
            "#code=308651": "one of its digits is wrong",
            "?chip=tv": "chip must be one of",
        }.items():
            b.open(link)
            b.wait_for_message(cause)
        self.paste("Try this: https://example.org/d.html" + link_to(CORRIDOR) + ".")
        self.browser.play("Corridor")
        self.paste("name: Text\n\nP.E\n")
        self.browser.play("Text")
        b.run("location.hash = 'code=308650'")
        self.browser.play("Code 308650")

    def test_two_tabs_keep_each_others_wins_and_a_closed_one_its_moves(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        first = b.call("/window")
        b.new_tab("window")
        b.open()
        self.open_files({"other.save": OTHER_SAVE})
        b.wait_for_message("has been added")
        theirs = "won code-123456 1 30"
        b.wait_for_stored(SAVE, theirs)
        second = b.call("/window")

        b.switch_to(first)
        self.win("URRRRD")
        self.begin_second_level()
        b.call("/window", method="DELETE")

        b.switch_to(second)
        b.wait_for_stored(SAVE, "moves UU\n")
        b.click("#more", "#download-progress")
        for line in theirs, "won shark-1 3", "moves UU\n":
            self.assertIn(line, b.downloaded(SAVE))

    def test_level_files_come_in_and_go_out_several_at_once(self) -> None:
        b = self.browser
        b.open()
        self.open_files({"a.level": CORRIDOR, "b.level": "P.E\r\n", "c.level": "P..\n"})
        self.assertIn("c.level", b.wait_for_message("2 levels are on the map"))
        b.wait_for_caption("Corridor")
        b.click("#more", "#download-level")
        self.assertEqual(b.downloaded("Corridor.level"), CORRIDOR)

        b.open()
        data = {
            "items": [],
            "files": [str(b.folder / "b.level")],
            "dragOperationsMask": 1,
        }
        for step in "dragEnter", "dragOver", "drop":
            b.devtools("Input.dispatchDragEvent", type=step, x=700, y=400, data=data)
        b.wait_for_message("1 file was here already")
        backup = self.backup()
        self.assertEqual(backup["levels/a.level"], CORRIDOR)
        self.assertEqual(backup["levels/b.level"], "P.E\r\n")
        self.assertEqual(b.stored("b 2.level"), "")

    def test_drafts_come_in_and_go_out_as_drafts(self) -> None:
        b = self.browser
        b.open()
        self.open_files(
            {
                "1.draft": "deadwater-draft 1 1a2b Corridor.level\n" + CORRIDOR,
                "2.draft": "deadwater-draft 1\n" + FLAWED,
                "3.draft": CORRIDOR,
                "old.draft": "draft unsaved\nP.E\ndraft saved 1a file:/a.level\nPE\n",
            }
        )
        message = b.wait_for_message("4 drafts are on the editor's list")
        self.assertIn("3.draft: it does not begin like a draft", message)
        self.assertEqual(b.stored(".drafts/1.draft"), DRAFT + CORRIDOR)
        self.assertEqual(b.stored(".drafts/4.draft"), DRAFT + "PE\n")

        b.play("Corridor")
        self.edit_a_copy()
        other = FLAWED.replace("Bite", "Snap")
        self.open_files({"a.level": FLAWED, "b.level": other})
        b.wait_for_message("b.level:2: the shark route starts on the player. It is now")
        wait_for("the flawed level", lambda: self.name_in_editor() == "Bite")
        backup = self.backup()
        self.assertEqual(backup["drafts/2.draft"], DRAFT + FLAWED)
        self.assertEqual(backup["drafts/5.draft"], DRAFT + other)

    def test_a_backup_takes_a_pack_and_all_else_to_another_browser(self) -> None:
        b = self.browser
        b.open()
        with zipfile.ZipFile(b.folder / "École.zip", "w", zipfile.ZIP_DEFLATED) as z:
            z.writestr("ada/récif.level", CORRIDOR)
            z.writestr("../2.level", "P.E\n")
            z.writestr("__MACOSX/._2.level", "from macOS")
        b.choose_files(b.folder / "École.zip")
        b.wait_for_message("The pack “École” is on the map, with 2 new levels.")
        self.open_files({"a.level": "PE\n", "b.level": FLAWED, "c.txt": OTHER_SAVE})
        b.wait_for_message("The progress in c.txt has been added")
        backup = self.backup()
        self.assertEqual(backup["levels/École/ada/récif.level"], CORRIDOR)
        self.assertEqual(len(backup), 5)

        self.browser = self.fresh_profile()
        self.browser.open()
        self.browser.choose_files(b.folder / BACKUP)
        self.browser.wait_for_message("1 draft is on the editor's list")
        self.browser.choose_files(b.folder / BACKUP)
        self.browser.wait_for_message("4 files were here already")
        again = self.backup()
        self.assertIn("won code-123456", again.pop(SAVE))
        self.assertEqual(again, {k: v for k, v in backup.items() if k != SAVE})

    def test_a_backup_has_what_a_full_storage_refused(self) -> None:
        b = self.browser
        b.open()
        self.fill_storage()
        self.open_files({"a.level": CORRIDOR, SAVE: OTHER_SAVE})
        self.assertNotIn("on the map", b.wait_for_message("a.level was not kept"))
        b.play("Corridor")
        self.edit_a_copy()
        self.paste(FLAWED)
        wait_for("the pasted level", lambda: self.name_in_editor() == "Bite")
        backup = self.backup()
        self.assertIn("won code-123456", backup.pop(SAVE))
        self.assertEqual(list(backup.values()), [DRAFT + FLAWED])

    def test_a_backup_has_what_a_blocked_storage_refused(self) -> None:
        b = self.browser
        b.before_each_page(
            "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
        )
        b.open()
        b.wait_for_message("blocked")
        self.start_campaign()
        self.win("URRRRD")
        self.begin_second_level()
        b.press("Backspace")
        self.edit_a_copy()
        self.paste(FLAWED)
        wait_for("the pasted level", lambda: self.name_in_editor() == "Bite")
        backup = self.backup()
        self.assertIn("won shark-1 3 6", backup.pop(SAVE))
        self.assertEqual(list(backup.values()), [DRAFT + FLAWED])

    def test_a_backup_goes_by_a_desktop_and_a_card_and_returns_unchanged(self) -> None:
        b = self.browser
        b.open()
        self.start_campaign()
        self.win("URRRRD")
        with zipfile.ZipFile(b.folder / "École.zip", "w") as z:
            z.writestr("ada/récif.level", CORRIDOR)
        b.choose_files(b.folder / "École.zip")
        b.wait_for_message("The pack")
        self.open_files({"1.draft": DRAFT + FLAWED, "Zoë.level": "PE\r\n"})
        b.wait_for_message("1 draft is")
        backup = self.backup()
        self.assertEqual(len(backup), 4)

        def deadwater(*words: str, **environment: str) -> None:
            subprocess.run(
                ["java", "-jar", PAGE.with_name("deadwater.jar"), *words],
                cwd=b.folder,
                env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
                input="",
                capture_output=True,
                text=True,
                check=True,
            )

        # The page's build makes no jar. One that is there must stay, as the card holds it.
        if not PAGE.with_name("deadwater.jar").exists():
            build_jar = ["mvn", "-B", "-ntp", "-q", "-Dquick", "-DskipTests", "package"]
            subprocess.run(build_jar, cwd=PAGE.parents[1], check=True)
        card = {"DEADWATER_CARD": "card", "STATE_DIRECTORY": "data"}
        deadwater("import", BACKUP, "--data-dir", "desktop")
        deadwater("export", "card/mine.zip", "--data-dir", "desktop")
        (b.folder / "card/deadwater.conf").write_text("build = none\n")
        (b.folder / "card/levels").mkdir()
        deadwater("play", "--display", "mock", **card)
        deadwater("export", "back.zip", **card)

        self.browser = self.fresh_profile()
        self.browser.open()
        self.browser.choose_files(b.folder / "back.zip")
        self.browser.wait_for_message("1 draft is")
        again = self.backup()
        self.assertEqual(again, backup)

    def test_full_storage_is_told_of_and_the_win_is_kept_later(self) -> None:
        b = self.browser
        b.open()
        self.fill_storage()
        self.start_campaign()
        self.win("URRRRD")
        wait_for("the warning", self.says_not_saved)
        self.assertFalse(b.run(MAY_LEAVE))
        b.run("localStorage.clear()")
        b.wait_for_stored(SAVE, "won shark-1 3 6")
        b.wait_for_message("All your work is saved now")
        self.assertFalse(self.says_not_saved())
        self.assertTrue(b.run(MAY_LEAVE))

    def test_a_failed_save_is_told_once_on_a_screen(self) -> None:
        b = self.browser
        b.screen(320, 568, touch=True)
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        self.fill_storage()
        self.edit_a_copy()
        self.wait_for_editor("Corridor")
        self.type_name("Corridor of a much longer name")
        b.choose("Save")
        self.spoken("The level was not saved: the browser's storage")
        self.assertEqual(b.text("#message"), "")
        wait_for("the warning", self.says_not_saved)

    def test_a_save_from_a_newer_release_is_left_alone_and_told_of(self) -> None:
        b = self.browser
        newer = "deadwater-save 99\n"
        b.open()
        b.run(f"localStorage['deadwater/{SAVE}'] = arguments[0]", newer)
        b.open()
        self.start_campaign()
        self.win("URRRRD")
        # A write that does get through must not take the warning away.
        self.open_files({"a.level": CORRIDOR})
        b.wait_for_message("The level is on the map")
        self.assertTrue(self.says_not_saved())
        b.click("#more", "#download-progress")
        self.assertIn("won shark-1 3 6", b.downloaded(SAVE))
        self.assertEqual(b.stored(SAVE), newer)

    def test_a_win_in_an_opened_file_is_kept(self) -> None:
        b = self.browser
        b.open()
        self.open_files({"a.level": CORRIDOR})
        b.play("Corridor")
        self.win("RRR")
        b.wait_for_stored(SAVE, "won puzzle-")

    def test_share_and_download_give_the_editors_level_wherever_it_shows(self) -> None:
        b = self.browser
        reef = "name: Reef\n\nP..E\nZ...\n"

        def expect_reef() -> None:
            packed = self.shared_link().split("#level=")[1]
            self.assertIn(reef, base64.urlsafe_b64decode(packed + "==").decode())
            b.wait_for_message("Copied a link to “Reef”")
            b.click("#more", "#download-level")
            b.wait_for_message("download “Reef.level”")
            self.assertEqual(b.downloaded("Reef.level"), reef)
            (b.downloads / "Reef.level").unlink()

        b.open()
        self.start_campaign()
        self.edit_a_copy()
        self.paste(reef)
        wait_for("the level", lambda: self.name_in_editor() == "Reef")
        b.activate("button", "List")
        b.wait_for_caption("a draft that has never been saved")
        b.activate("button", "Reef")
        b.wait_for_caption("Open")
        expect_reef()
        b.press("W")
        for button in "Lab", "Done":
            b.control("radio", "Wall")
            b.activate("button", button)
            wait_for(button, lambda: not b.call(b.element("#name") + "/displayed"))
            expect_reef()
            if button == "Lab":
                b.press("Esc")

    def test_a_reload_returns_to_the_editor_with_the_last_letter(self) -> None:
        b = self.browser
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        self.edit_a_copy()
        # Until the copy is changed, it is stored nowhere.
        b.reload()
        self.wait_for_editor("Corridor")
        b.run(
            """const field = document.querySelector('#name');
               field.focus();
               for (const letter of 'abcdefghij') {
                 field.value += letter;
                 field.dispatchEvent(new Event('input'));
               }
               dispatchEvent(new Event('pagehide'));
               window.kept = localStorage.getItem('deadwater/.drafts/1.draft');"""
        )
        self.assertIn("name: Corridorabcdefghij", b.run("return kept"))
        b.call("/refresh", {})
        name = b.element("#name") + "/property/value"
        wait_for("the draft", lambda: b.call(name) == "Corridorabcdefghij")

    def test_undo_outlasts_a_reload_and_gives_way_when_storage_is_full(self) -> None:
        b = self.browser
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        self.edit_a_copy()
        self.type_name("Co")
        b.wait_for_stored(".drafts/1.draft", "name: Co\n")
        b.call("/refresh", {})
        name = b.element("#name") + "/property/value"
        wait_for("the draft", lambda: b.call(name) == "Co")
        b.press("Backspace")
        b.wait_for_stored(".drafts/1.draft", "name: Corridor\n")

        b.run(
            """for (let size = 1 << 22, n = 0; size > 0; size >>= 1) {
                 try { for (;;) localStorage.setItem(n++, 'x'.repeat(size)); } catch {}
               }"""
        )
        self.type_name("Corridor of the longest name")
        b.wait_for_stored(".drafts/1.draft", "the longest name")

    def test_it_plays_in_a_sandboxed_frame_and_asks_for_nothing(self) -> None:
        b = self.browser
        site = self.serve(
            host='<link rel="icon" href="data:,"><iframe sandbox="allow-scripts"'
            ' width="900" height="600" src="deadwater.html"></iframe>'
        )
        b.visit(site.address + "host.html")
        b.call("/frame", {"id": 0})
        b.wait_for_message("blocked")
        b.click("#message")
        self.start_campaign()
        b.click("#share")
        box = b.element("#by-hand-text") + "/property/value"
        link = wait_for("the link", lambda: b.call(box))
        self.assertEqual(link, site.address + "deadwater.html#stage=1-1")
        b.click("#by-hand-close")
        b.press("F2")
        b.wait_for_caption("Hint: go up")
        b.press("Backspace")
        self.win("URRRRD")
        self.assertEqual(site.asked, ["/host.html", "/deadwater.html"])
        self.assertEqual([e for e in b.errors() if "lipboard" not in e], [])

    def test_a_hidden_tab_neither_ticks_nor_draws(self) -> None:
        b = self.browser
        site = self.serve(other='<link rel="icon" href="data:,">')
        # Timers fire in the order in which they are due, and a tick is due within a second.
        # So a game that went on would tick before this timer, however slow the host.
        b.before_each_page(
            COUNT_WORK
            + """addEventListener("visibilitychange", () => {
                   if (!document.hidden || !work.frames) return;
                   const before = {...work};
                   const report = () => { localStorage.hidden = JSON.stringify([before, work]); };
                   uncountedTimeout(report, 1100);
                 });"""
        )
        b.open(page=site.address + PAGE.name)
        wait_for("work", lambda: b.run("return work.frames > 3 && work.ticks > 3"))
        first = b.call("/window")
        b.new_tab()
        b.visit(site.address + "other.html")
        report = "return JSON.parse(localStorage.hidden ?? 'null')"
        before, after = wait_for("the hidden tab's report", lambda: b.run(report))
        self.assertEqual(after, before)
        b.switch_to(first)
        drawn = "return work.frames > arguments[0]"
        wait_for("frames again", lambda: b.run(drawn, after["frames"]))

    def frames_after_skipping(self, millis: int) -> int:
        """Puts the clock forward, and waits for a tick and for any painting that it asked for."""
        b = self.browser
        ticks = b.run("skipped += arguments[0]; return work.ticks", millis)
        wait_for("a tick", lambda: b.run("return work.ticks") > ticks)
        b.run("return new Promise(requestAnimationFrame)")
        return int(b.run("return work.frames"))

    def test_a_sleeping_game_draws_nothing(self) -> None:
        b = self.browser
        b.before_each_page(COUNT_WORK)
        b.open()
        awake = self.frames_after_skipping(0)
        self.assertGreater(self.frames_after_skipping(1500), awake)
        self.frames_after_skipping(3_600_000)
        wait_for("sleep", b.caption, lambda seen: "sleep" in seen.lower())
        drawn = self.frames_after_skipping(0)
        for _ in range(3):
            self.assertEqual(self.frames_after_skipping(1500), drawn)

    def test_reduced_motion_is_calm_but_is_not_saved(self) -> None:
        b = self.browser
        feature = {"name": "prefers-reduced-motion", "value": "reduce"}
        b.devtools("Emulation.setEmulatedMedia", features=[feature])
        b.open()
        self.start_campaign()
        b.press("Esc")
        b.choose("Home", "Settings")
        b.control("button", "Motion: calm")
        b.open()
        self.assertIn("calm false", b.stored(SAVE))

    def test_an_old_browser_is_told_what_it_needs(self) -> None:
        self.browser.before_each_page("WebAssembly.validate = () => false")
        self.browser.open()
        self.assertIn("Safari 18.4", self.browser.text("#obstacle"))

    def test_the_probe_of_the_browser_has_a_try_table(self) -> None:
        b = self.browser
        b.before_each_page(
            """const validate = WebAssembly.validate;
               WebAssembly.validate = bytes => !bytes.includes(0x1f) && validate(bytes);"""
        )
        b.open()
        self.assertIn("Chrome or Edge 137", b.text("#obstacle"))

    def test_the_storage_is_asked_to_last_after_a_win(self) -> None:
        b = self.browser
        b.before_each_page(
            "window.asked = 0;"
            "if (navigator.storage) navigator.storage.persist = async () => ++asked"
        )
        b.open(link_to(CORRIDOR))
        b.play("Corridor")
        self.assertEqual(b.run("return asked"), 0)
        self.win("RRR")
        wait_for("the request", lambda: b.run("return asked") == 1)

    def test_the_page_is_idle_only_where_a_reload_interrupts_nothing(self) -> None:
        self.browser.open()
        self.assertTrue(self.browser.run("return deadwater.isIdle()"))
        self.start_campaign()
        self.assertFalse(self.browser.run("return deadwater.isIdle()"))
