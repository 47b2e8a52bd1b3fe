"""The web player in a real browser. `sh tests/browser/run.sh` runs these."""

import functools
import http.server
import json
import tempfile
import threading
import unittest
from pathlib import Path

from browser import BROWSER, LAPTOP, PHONE, ROOT, SITE, TABLET, Browser, cli
from selenium.webdriver import Keys

PACK = Path(__file__).with_name("four.glassbox")


def win_by_pointer(browser, game):
    if game == "garden":
        browser.click("Row 1, column 2: *")
    elif game == "tilt":
        browser.swipe(0, -1)
        browser.swipe(-1, 0)
    elif game == "gomoku":
        browser.click("f5, empty")
    else:
        for tile in range(3):
            browser.click(f"Tile {tile}: strawberry, free")


def win_by_keys(browser, game):
    keys = {
        "garden": [Keys.RIGHT, Keys.SPACE],
        "tilt": [Keys.UP, Keys.LEFT],
        "gomoku": [Keys.RIGHT, Keys.SPACE],
        "triples": [Keys.SPACE] * 3,
    }
    browser.press(*keys[game])


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def publish(self, pack):
        cli("publish", pack, "-o", self.folder / "page.html")
        return self.folder / "page.html"


class Published(WithFolder):
    def win_all(self, browser, win):
        for game, title in [("garden", "Water"), ("tilt", "Slide"), ("gomoku", "Five"), ("triples", "Fruit")]:
            browser.see(title)
            browser.see("Board")
            win(browser, game)
            browser.see("3 stars")
            if win is win_by_keys:
                browser.press(Keys.ENTER)
            else:
                browser.click("Finish" if game == "triples" else "Next level")
        browser.see("Choose*")

    def test_the_largest_campaign_is_published_within_eight_megabytes(self):
        largest = max((ROOT / "levels").glob("*.glassbox"), key=lambda pack: pack.stat().st_size)
        self.assertLess(self.publish(largest).stat().st_size, 8_000_000)

    def test_a_phone_wins_by_touch_keeps_its_stars_and_reports_back(self):
        with Browser(PHONE) as browser:
            browser.open(self.publish(PACK))
            self.assertEqual(browser.driver.title, json.loads(PACK.read_text("utf-8"))["title"])
            browser.click("1. Water, 0 stars")
            self.win_all(browser, win_by_pointer)
            browser.driver.refresh()
            for level in ["1. Water", "2. Slide", "3. Five", "4. Fruit"]:
                browser.see(f"{level}, 3 stars")
            browser.click("Send a report")
            browser.field("Your name, if you like").send_keys("北 North")
            (self.folder / "mail.txt").write_text(f"Here it is: {browser.shared()}", "utf-8")
            browser.click("Save as a file…")
            lines = cli("reports", PACK, self.folder / "mail.txt", browser.downloaded("北 North*.json"), "--json")
            levels = [json.loads(line) for line in lines.splitlines()]
            self.assertEqual([(it["players"], it["won"], it["best"]) for it in levels], [(1, 1, best) for best in [1, 2, 1, 3]])
            self.assertEqual(browser.requests(), [])

    def test_a_mouse_wins_and_a_later_release_keeps_the_stars_of_unchanged_boards(self):
        with Browser(LAPTOP) as browser:
            browser.open(self.publish(PACK))
            browser.click("1. Water, 0 stars")
            self.win_all(browser, win_by_pointer)
            pack = json.loads(PACK.read_text("utf-8")) | {"title": "Renamed", "release": 2}
            pack["levels"][1]["board"]["rows"] = ["1..", "..2"]
            (self.folder / "second.glassbox").write_text(json.dumps(pack))
            self.publish(self.folder / "second.glassbox")
            browser.driver.refresh()
            for level in ["1. Water, 3", "2. Slide, 0", "3. Five, 3", "4. Fruit, 3"]:
                browser.see(f"{level} stars")

    def test_keys_alone_win_and_send_a_report(self):
        with Browser(LAPTOP) as browser:
            browser.open(self.publish(PACK))
            browser.see("Continue")
            browser.press("l")
            self.win_all(browser, win_by_keys)
            browser.press(Keys.TAB, Keys.ENTER)
            name = browser.field("Your name, if you like")
            for _ in range(6):
                if browser.driver.switch_to.active_element != name:
                    browser.press(Keys.TAB)
            browser.press("N", "o", "r", "t", "h")
            self.assertEqual(name.get_property("value"), "North")
            browser.press(Keys.ESCAPE)
            browser.wait("the dialog to close", lambda: not browser.find("Copy the report"))

    def test_a_worker_finds_the_hint_that_the_file_does_not_hold(self):
        with Browser(TABLET) as browser:
            browser.open(self.publish(PACK))
            browser.click("3. Five, 0 stars")
            browser.click("Hint*")
            browser.click("Hint: Why?*")
            browser.click("Hint: Move*")
            browser.see("f5: *")

    def test_a_plan_is_stepped_through_without_the_teachers_notes(self):
        plan = ROOT / "assets/plans/shortest-way.glassbox"
        notes = json.loads(plan.read_text("utf-8"))["levels"][0]["tip"]
        with Browser(LAPTOP) as browser:
            browser.open(self.publish(plan))
            browser.see("1/*")
            self.assertFalse(browser.find(notes[:30] + "*") or browser.find("Play"))
            browser.click("Next slide")
            browser.see("step 1 of 70")
            browser.press(Keys.RIGHT)
            browser.see("step 2 of 70")

    def test_three_pupils_do_their_homework_and_the_marks_name_their_mistakes(self):
        edges = [["A", "B", 4], ["A", "C", 1], ["C", "B", 2], ["B", "D", 5]]
        board = {"start": "A", "goal": "D", "nodes": [["A", 0, 300], ["B", 500, 0], ["C", 500, 600], ["D", 1000, 300]], "edges": edges}
        question = {"game": "graph", "board": board, "lesson": {"method": "dijkstra", "same_board": True}}
        shipped = json.loads((ROOT / "assets/plans/roads-homework.glassbox").read_text("utf-8"))
        assignment = self.folder / "homework.glassbox"
        assignment.write_text(json.dumps({**shipped, "levels": [question, *shipped["levels"]]}))
        page, lines = self.publish(assignment), []
        for size, name, answers in [(TABLET, "Ann", "4 1 C 4!"), (PHONE, "波", "4 1 B!"), (LAPTOP, "Cy", "4 1 C 2!")]:
            with Browser(size) as browser:
                browser.open(page)
                browser.field("Your name").send_keys(name)
                browser.click("Start")
                browser.click("1. Dijkstra")
                for answer in answers.split():
                    if answer[0].isalpha():
                        browser.click(f"Answer {answer[0]}")
                    elif size == LAPTOP:
                        browser.see("Check")
                        browser.press(answer[0], Keys.ENTER)
                    else:
                        browser.click(f"Type {answer[0]}")
                        browser.click("Check")
                    browser.see("Go on" if answer.endswith("!") else "✓ Right*")
                # The boards that a name gives must be the same here as where they are marked.
                for title in ["2. Dijkstra on a road map", "3. Dijkstra on one-way streets", "4. A* on a road map"]:
                    browser.click("The questions")
                    browser.click(title)
                    browser.click("Type 1")
                    browser.click("Check")
                browser.click("The questions")
                browser.click("Hand in")
                lines.append(browser.shared())
        (self.folder / "inbox").write_text("\n".join(lines))
        marks = [json.loads(line) for line in cli("reports", assignment, self.folder / "inbox", "--json").splitlines()]
        mistakes = {pupil["name"]: pupil["questions"][0]["wrong"][0]["mistake"] for pupil in marks}
        self.assertEqual(mistakes, {"Ann": "not-lowered", "波": "not-least", "Cy": "edge-only"})
        self.assertEqual({(it["answered"], it["problem"]) for pupil in marks for it in pupil["questions"][1:4]}, {(1, None)})

    def test_a_browser_that_keeps_nothing_says_so_and_still_plays(self):
        with Browser(LAPTOP, keeps_data=False) as browser:
            browser.open(self.publish(PACK))
            browser.click("1. Water, 0 stars")
            win_by_pointer(browser, "garden")
            browser.see("3 stars")
            browser.see("Your latest changes are not saved. This browser lets the page keep nothing*")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Site(WithFolder):
    def setUp(self):
        super().setUp()
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=SITE))
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.stop_server)
        self.address = f"http://127.0.0.1:{self.server.server_port}/"

    def stop_server(self):
        self.server.shutdown()
        self.server.server_close()

    def test_a_link_opens_offline_and_a_bad_one_loses_nothing(self):
        line = cli("convert", PACK, "--level", 1, "--to", "share").strip()
        with Browser(PHONE) as browser:
            browser.open(f"{self.address}#{line}")
            win_by_pointer(browser, "garden")
            browser.click("Challenge a friend")
            browser.see("QR code of the link")
            challenge = browser.shared()
            browser.driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
            self.stop_server()
            browser.open("about:blank")
            browser.open(challenge)
            browser.see("To beat, from a friend: 1 move*")
            for link, cause in [(challenge[:-30], "The share line is damaged*"), (challenge.replace("#glassbox1", "#glassbox9"), "It was made by a newer*")]:
                browser.open(link)
                browser.see(cause)
                browser.click("OK")
            browser.see("To beat, from a friend: 1 move*")

    def test_the_dailies_are_the_native_ones(self):
        plain = {game: [] for game in ["Garden", "Tilt", "Gomoku", "Triples"]}
        friday = {"Garden": ["--pieces", "waters,cactus"], "Tilt": ["--pieces", "gates,crates"], "Triples": ["--pieces", "orders,ice"]}
        for day, games in [("2027-01-31", plain), ("2027-02-05", friday)]:
            with Browser(LAPTOP) as browser:
                browser.open(self.address)
                browser.see("Home")
                browser.driver.execute_script(SET_DATE, day)
                for game, pieces in games.items():
                    browser.click("Home")
                    browser.click(f"Today's {game}*")
                    browser.click("More")
                    browser.click("Copy the level")
                    (self.folder / "link").write_text(browser.shared())
                    native = cli("generate", game.lower(), "--seed", day.replace("-", ""), *pieces)
                    boards = [json.loads(pack)["levels"][0]["board"] for pack in [cli("convert", self.folder / "link"), native]]
                    self.assertEqual(*boards)
                    browser.click("Close")

    def test_a_chinese_browser_plays_the_computer_and_sounds(self):
        with Browser(LAPTOP, language="zh-CN") as browser:
            browser.open(self.address)
            browser.see("首页")
            browser.driver.execute_script(HEAR)
            browser.click("五子棋, 0/*")
            browser.click("下一盘*")
            browser.click("h8, 空")
            browser.wait("a reply", lambda: any(", 白" in name for name, _, _ in browser.names()))
            # Firefox plays nothing on a machine with no sound device.
            if BROWSER == "chromium":
                browser.wait("a sound", lambda: browser.driver.execute_script("return window.loudest > 0.01"))


SET_DATE = """
const Real = Date, ahead = new Real(`${arguments[0]}T12:00`) - Real.now();
window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Real.now() + ahead])); }
    static now() { return Real.now() + ahead; }
};
"""
HEAR = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
    window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest ?? 0);
    return start.apply(this, times);
};
"""
