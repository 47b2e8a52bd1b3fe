"""Drives the web player in a real browser, finding controls on the canvas by their names."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "dist/web"
CLI = os.environ.get("GLASSBOX_CLI", ROOT / "target/debug/glassbox-cli")
BROWSER = os.environ.get("GLASSBOX_BROWSER", "chromium")
PHONE, TABLET, LAPTOP = (390, 844), (820, 1180), (1280, 800)
# Only a hang takes this many seconds.
PATIENCE = 60
# Firefox hides the page's own `let` from a driver's script, so a script of the page hands it over.
NAMES = """
if (!document.getElementById("message").hidden) return "";
if (!window.exported) document.head.append(Object.assign(document.createElement("script"), {text: "window.exported = wasm_bindgen"}));
return window.exported.names();
"""


def cli(*arguments):
    environment = {**os.environ, "GLASSBOX_WEB": str(SITE)}
    return subprocess.run([CLI, *map(str, arguments)], env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def program(name):
    path = shutil.which(name)
    if not path:
        raise SystemExit(f"{name} is missing")
    return path


def chromium(size, downloads, language, keeps_data):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for argument in [
        "--headless=new",
        "--no-sandbox",
        "--disable-dev-shm-usage",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--accept-lang={language}",
    ]:
        options.add_argument(argument)
    metrics = {"width": size[0], "height": size[1], "pixelRatio": 1, "touch": size != LAPTOP, "mobile": size != LAPTOP}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
    preferences = {"download.default_directory": downloads, "profile.default_content_setting_values.cookies": 1 if keeps_data else 2}
    options.add_experimental_option("prefs", preferences)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(size, downloads, language, keeps_data):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    for name, value in {
        "network.dns.disabled": True,
        "webgl.force-enabled": True,
        "dom.w3c_touch_events.enabled": int(size != LAPTOP),
        "dom.storage.enabled": keeps_data,
        "intl.accept_languages": language,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": False,
    }.items():
        options.set_preference(name, value)
    driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    driver.set_window_size(*size)
    return driver


class Browser:
    """A fresh profile that can look up no host. A name that ends in * may go on."""

    def __init__(self, size=LAPTOP, language="en-GB", keeps_data=True):
        self.downloads = tempfile.TemporaryDirectory()
        self.pointer = "mouse" if size == LAPTOP else "touch"
        self.driver = {"chromium": chromium, "firefox": firefox}[BROWSER](size, self.downloads.name, language, keeps_data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.quit()
        self.downloads.cleanup()

    def open(self, address):
        self.driver.get(address.as_uri() if isinstance(address, Path) else address)

    def names(self):
        return json.loads(self.driver.execute_script(NAMES) or "[]")

    def find(self, wanted):
        def matches(name):
            return name.startswith(wanted[:-1]) if wanted.endswith("*") else name == wanted

        return next(((round(x), round(y)) for name, x, y in self.names() if matches(name)), None)

    def wait(self, what, found):
        deadline = time.monotonic() + PATIENCE
        while not (result := found()):
            if time.monotonic() > deadline:
                message = self.driver.find_element("id", "message").text
                raise AssertionError(f"never saw {what} among {[name for name, _, _ in self.names()]} {message}")
            time.sleep(0.05)
        return result

    def see(self, name):
        """Waits until `name` has stopped moving, and gives its place."""
        last = None

        def settled():
            nonlocal last
            self.frames()
            last, before = self.find(name), last
            return last == before and last

        return self.wait(repr(name), settled)

    def frames(self):
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def drag(self, start, end):
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.pointer, self.pointer), duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        if end != start:
            actions.pointer_action.move_to_location(*end)
        actions.pointer_action.pointer_up()
        actions.perform()
        self.frames()

    def click(self, name):
        place = self.see(name)
        self.drag(place, place)

    def swipe(self, right, down):
        x, y = self.see("Board")
        self.drag((x, y), (x + 60 * right, y + 60 * down))

    def press(self, *keys):
        for key in keys:
            webdriver.ActionChains(self.driver).send_keys(key).perform()
            self.frames()

    def field(self, name):
        return self.wait(f"the field {name!r}", lambda: self.driver.find_elements("css selector", f'[aria-label="{name}"]'))[0]

    def shared(self):
        """What the dialog for sharing holds."""
        self.frames()
        return self.field("The text to send").get_property("value")

    def downloaded(self, pattern):
        files = Path(self.downloads.name)
        return self.wait(pattern, lambda: next((file for file in files.glob(pattern) if file.stat().st_size), None))

    def requests(self):
        script = "return performance.getEntriesByType('resource').map(entry => entry.name)"
        return [address for address in self.driver.execute_script(script) if not address.startswith("blob:")]
