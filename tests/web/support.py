"""What the tests in a browser share: the program, the sites that it packs, and a visitor's hands."""
import atexit
import functools
import math
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import urllib.parse
from pathlib import Path

from browser import Browser, Host, levels, mean_difference, wait_for

PROGRAM = os.environ.get("SHADERPIXEL", "./shaderpixel")
CASES = Path(__file__).parents[1] / "cases"
# $SITES names a folder whose sites are used again, which saves time while a test is being written.
SCRATCH = Path(os.environ.get("SITES") or tempfile.mkdtemp(prefix="shaderpixel é "))
if "SITES" not in os.environ:
    atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
PHONE_LIMITS = Path(__file__).with_name("phone_limits.js").read_text()


def shaderpixel(*words):
    return subprocess.run(["timeout", "-s", "KILL", "600", PROGRAM, *map(str, words)], capture_output=True, text=True)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            raise (AssertionError if os.environ.get("NO_SKIPS") else unittest.SkipTest)(f"{program} is missing")


@functools.cache
def packed(name, *arguments):
    """The site's folder, which is under a sub-path of the host, and what `pack` has said."""
    site, said = SCRATCH / "some where" / name, SCRATCH / f"{name}.txt"
    if not site.exists():
        site.parent.mkdir(exist_ok=True)
        result = shaderpixel("pack", *arguments, "--web", "-o", site)
        assert result.returncode == 0, result.stderr
        said.write_text(result.stderr)
    return site, said.read_text()


@functools.cache
def rendered(*arguments):
    picture = SCRATCH / "rendered.png"
    result = shaderpixel("render", *arguments, "-o", picture)
    assert result.returncode == 0, result.stderr
    return picture.read_bytes()


class PageTest(unittest.TestCase):
    """Fails on any complaint in the browser's console."""
    driver = "llvmpipe"
    size = (480, 270)

    @classmethod
    def setUpClass(cls):
        if cls.driver != "firefox":
            need("chromium", "chromedriver")
        cls.host = Host(SCRATCH)
        cls.addClassCleanup(cls.host.close)
        cls.browser = Browser(cls.driver)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.browser.resize(self.size)

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def url(self, site):
        return f"{self.host.url}/{urllib.parse.quote(str(site.relative_to(SCRATCH)))}/"

    def open(self, site, address, until=("resting",)):
        self.browser.open(f"{self.url(site)}#{address}")
        self.browser.wait_until(*until)

    def before_each_page(self, script):
        self.addCleanup(self.browser.before_each_page(script))

    def address(self):
        pairs = urllib.parse.parse_qsl(self.browser.run("return location.hash.slice(1)"), keep_blank_values=True)
        return dict(pairs)

    def point(self, name="eye"):
        return [float(number) for number in self.address().get(name, "nan,nan,nan").split(",")]

    def comes_to(self, place, within=0.05):
        wait_for(lambda: math.dist(self.point(), place) < within, f"the eye at {place}", 60)

    def assert_like_render(self, picture, *arguments, within=4):
        size = f"{self.size[0]}x{self.size[1]}"
        self.assertLess(mean_difference(picture, rendered(*arguments, "--size", size)), within, arguments)

    def middle(self):
        at = 3 * (self.size[1] // 2 * self.size[0] + self.size[0] // 2)
        return list(levels(self.browser.screenshot())[at:at + 3])

    def turns(self, colour, within=3):
        wait_for(lambda: all(abs(a - b) <= within for a, b in zip(self.middle(), colour)), f"the colour {colour}", 30)

    def shows(self, selector, text):
        wait_for(lambda: text in self.browser.text(selector), f"{text!r} in {selector}", 60)

    def key(self, code, down):
        name = {"Enter": "Enter", "Tab": "Tab", "Escape": "Escape", "ArrowRight": "ArrowRight"}.get(code, code[-1])
        number = {"Enter": 13, "Tab": 9, "Escape": 27, "ArrowRight": 39}.get(code, ord(code[-1]))
        self.browser.devtools("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=name,
                              windowsVirtualKeyCode=number, text="\r" if code == "Enter" and down else "")

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)

    def hold(self, code, until, what):
        self.key(code, True)
        try:
            wait_for(until, what, 90)
        finally:
            self.key(code, False)

    def mouse(self, kind, x, y, **more):
        self.browser.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, **more)

    def touch(self, kind, *points, at=None):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.browser.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers, timestamp=at or time.time())

    def tap(self, x, y, times=1):
        """The taps carry their own times, so a slow frame between two does not part them."""
        start = time.time()
        for number in range(times):
            self.touch("touchStart", (x, y), at=start + 0.1 * number)
            self.touch("touchEnd", at=start + 0.1 * number + 0.04)

    def click(self, selector, text=""):
        script = """const found = [...document.querySelectorAll(arguments[0])]
                .find((each) => each.textContent.includes(arguments[1]));
            found?.click();
            return Boolean(found);"""
        wait_for(lambda: self.browser.run(script, selector, text), f"{text!r} in {selector}", 60)

    def control(self, label, value):
        """Sets the panel's control of that label, as a visitor's hand would."""
        self.shows("#panel", label)
        self.browser.run("""const [text, value] = arguments;
            const input = [...document.querySelectorAll("#panel label")]
                .find((each) => each.textContent.startsWith(text)).querySelector("input, select");
            input[typeof value === "boolean" ? "checked" : "value"] = value;
            input.dispatchEvent(new Event("input"));""", label, value)

    def frames_pass(self, count=10):
        self.browser.call("/execute/async", {"args": [count], "script": """let [left, done] = arguments;
            (function next() { left-- > 0 ? requestAnimationFrame(next) : done(); })();"""})
