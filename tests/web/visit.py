"""A plain server with a copy of the site in a subfolder, and a real browser that visits it."""

import functools
import http.server
import os
import pathlib
import shutil
import tempfile
import threading
import time
import unittest

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

ROOT = pathlib.Path(__file__).resolve().parents[2]
BROWSER = os.environ.get("EXPOUND_BROWSER", "chromium")


def start_browser(downloads, touch_size=None):
    if BROWSER == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        options.set_preference("pdfjs.disabled", True)
        service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
        return webdriver.Firefox(options=options, service=service)
    if BROWSER == "webkit":
        # Unlike Safari, WebKitGTK has threads only when it is asked to.
        os.environ["JSC_useSharedArrayBuffer"] = "1"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(pathlib.Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options)
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync"] + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument("--" + flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads),
                                              "profile.default_content_setting_values.automatic_downloads": 1})
    if touch_size:
        width, height = touch_size
        metrics = {"width": width, "height": height, "pixelRatio": 2, "touch": True, "mobile": True}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
    return webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(shutil.which("chromedriver")))


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Visit(unittest.TestCase):
    """Each test is a first visit. Widgets are found by the names that a screen reader would say."""

    touch_size = None

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = shutil.copytree(ROOT / "build/expound-web", self.folder / "host/a course/expound")
        self.downloads = self.folder / "downloads"
        self.downloads.mkdir()
        handler = functools.partial(QuietHandler, directory=self.folder / "host")
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.go_offline)
        self.address = f"http://localhost:{self.server.server_port}/a%20course/expound/"
        self.browser = start_browser(self.downloads, self.touch_size)
        self.addCleanup(self.browser.quit)
        if not self.touch_size:
            self.browser.set_window_size(1366, 960)

    def go_offline(self):
        self.server.shutdown()
        self.server.server_close()

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while True:
            try:
                if result := condition():
                    return result
            except WebDriverException:
                pass  # The page is reloading.
            if time.monotonic() > deadline:
                picture = ROOT / f"build/{self._testMethodName}.png"
                self.browser.save_screenshot(str(picture))
                self.fail(f"It did not happen; the page is saved as {picture}")
            time.sleep(0.05)

    def script(self, code, *arguments):
        return self.browser.execute_script(code, *arguments)

    def await_state(self, state="ready"):
        self.until(lambda: self.script("return document.body.dataset.state") == state)

    def open(self, fragment=""):
        self.browser.get("about:blank")
        self.browser.get(self.address + "#" + fragment)
        self.await_state()

    def reload(self):
        # Firefox's driver would reload past the service worker, as Shift does.
        self.script("delete document.body.dataset.state; location.reload()")
        self.await_state()

    def fragment(self):
        return self.script("return location.hash.slice(1)")

    def parts(self, name=""):
        return [part for part in self.script("return expound.describeWindow()") if part["name"].startswith(name)]

    def find(self, name, kind=""):
        return self.until(lambda: [part for part in self.parts(name) if kind in part["kind"]])[0]

    def await_text(self, text, name=""):
        self.until(lambda: any(text in part["text"] for part in self.parts(name)))

    def drag(self, *points):
        kind = interaction.POINTER_TOUCH if self.touch_size else interaction.POINTER_MOUSE
        actions = ActionBuilder(self.browser, mouse=PointerInput(kind, kind), duration=20)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pause(0.05).pointer_up()
        actions.perform()

    def click(self, name, kind=""):
        part = self.find(name, kind)
        self.drag((part["x"] + part["width"] // 2, part["y"] + part["height"] // 2))

    def pick(self, button, *items):
        self.click(button, "Button")
        for item in items:
            self.click(item, "Menu")

    def press(self, *keys, holding=None):
        actions = webdriver.ActionChains(self.browser)
        if holding:
            actions.key_down(holding)
        actions.send_keys(*keys)
        if holding:
            actions.key_up(holding)
        actions.perform()

    def type(self, field, text):
        self.click(field, "Edit")
        self.press("a", holding=webdriver.Keys.CONTROL)
        self.press(text)

    def downloaded(self, pattern):
        if BROWSER == "webkit":
            self.skipTest("WebKit's test browser asks where to save, in a dialog that cannot be driven")
        return self.until(lambda: [file for file in self.downloads.glob(pattern) if file.stat().st_size > 0])[0]
