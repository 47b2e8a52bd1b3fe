"""A published page's size, its start, and the page's thread during hints. `sh tests/browser/run.sh bench` runs it."""

import statistics
import tempfile
import time
from pathlib import Path

from browser import PHONE, ROOT, Browser, cli

RUNS = 5
# The message goes in the player's first frame, which already takes input.
WATCH = """
window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration))).observe({type: "longtask"});
new MutationObserver(() => {
    if (document.getElementById("message")?.hidden) setTimeout(() => window.firstFrame ??= performance.now());
}).observe(document, {attributes: true, subtree: true});
"""


def watched(browser, page, slowdown=1):
    browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
    browser.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.open(page)
    return browser.wait("the first frame", lambda: browser.driver.execute_script("return window.firstFrame"))


def start(page, slowdown):
    with Browser(PHONE) as browser:
        return watched(browser, page, slowdown) / 1000


def longest_task_during_hints(page):
    with Browser(PHONE) as browser:
        watched(browser, page)
        browser.click("Continue")
        browser.see("Hint*")
        browser.driver.execute_script("longTasks.length = 0")
        for _ in range(3):
            # In Gomoku there is no hint until the opponent has replied.
            time.sleep(3)
            for step in ["Hint ·*", "Hint: Why?*", "Hint: Move*", "Hint: Do it*"]:
                browser.wait(step, lambda: browser.find(step) or step == "Hint ·*" and browser.find("Hint"))
                browser.press("h")
        return max(browser.driver.execute_script("return longTasks"), default=0)


with tempfile.TemporaryDirectory() as folder:
    page = Path(folder, "page.html")
    cli("publish", ROOT / "levels/tilt.glassbox", "-o", page)
    print(f"Tilt's campaign: {page.stat().st_size / 1e6:.2f} MB")
    for slowdown in [1, 4]:
        times = [start(page, slowdown) for _ in range(RUNS)]
        print(f"first frame, slowed {slowdown} times: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
    for game in ["garden", "tilt", "gomoku", "triples"]:
        cli("publish", ROOT / f"levels/{game}.glassbox", "--level", 33, "-o", page)
        longest = longest_task_during_hints(page)
        print(f"three hints on level 33 of {game}: the longest task took {f'{longest:.0f}' if longest else 'under 50'} ms")
