"""The built-in gallery in a browser."""
import json
import math
import time

from browser import GECKODRIVER, wait_for
from support import PHONE_LIMITS, PageTest, need, packed, shaderpixel

STILL = "time=1&paused&bare&quality=medium"


def site():
    return packed("built-in")[0]


class Pictures(PageTest):
    size = (640, 360)

    def test_each_work_settles_to_what_render_draws(self):
        self.open(site(), STILL)
        for work in json.loads(shaderpixel("list", "--json").stdout):
            with self.subTest(work["name"]):
                picture = self.browser.settled_at(f"exhibit={work['name']}&{STILL}")
                self.assert_like_render(picture, "--exhibit", work["name"], "--time", 1)
        self.assert_like_render(self.browser.settled_at(f"exhibit=portal&through&{STILL}"),
                                "--exhibit", "portal", "--through", "--time", 1)
        view = "exhibit=mandelbox&set=mandelbox.scale=-1.6&eye=-1,1.9,3&target=-3,1.6,1"
        self.assert_like_render(self.browser.settled_at(f"{view}&{STILL}"),
                                *(f"--{each}" for each in view.split("&")), "--time", 1)

    def test_a_phones_limits_cost_only_their_effects(self):
        self.before_each_page(PHONE_LIMITS)
        self.open(site(), STILL)
        for name in ("ring", "reaction", "lantern"):
            self.assert_like_render(self.browser.settled_at(f"exhibit={name}&{STILL}"), "--exhibit", name, "--time", 1)
        mirror = self.browser.settled_at(f"eye=1,1.65,2&target=0,2,6&{STILL}")
        self.assert_like_render(mirror, "--eye", "1,1.65,2", "--target", "0,2,6", "--time", 1)
        self.open(site(), "exhibit=water&time=1&paused&bare&quality=high", ("ready", "resting"))
        self.frames_pass(5)
        self.assertGreater(self.browser.run("return programsChecked"), 50)

    def test_the_site_is_small(self):
        self.assertLess(sum(file.stat().st_size for file in site().rglob("*") if file.is_file()), 8e6)
        self.assertNotIn("WebGL", packed("built-in")[1])


class OnSwiftShader(PageTest):
    driver = "swiftshader"
    size = (640, 360)

    def test_a_view_of_three_rooms(self):
        self.open(site(), f"exhibit=mandelbulb&{STILL}")
        self.assert_like_render(self.browser.screenshot(), "--exhibit", "mandelbulb", "--time", 1)
        for name in ("water", "lantern"):
            self.assert_like_render(self.browser.settled_at(f"exhibit={name}&{STILL}"), "--exhibit", name, "--time", 1)


class OnFirefox(OnSwiftShader):
    driver = "firefox"

    @classmethod
    def setUpClass(cls):
        need("firefox-esr", GECKODRIVER, "xvfb-run")
        super().setUpClass()


class Visiting(PageTest):
    """One page serves all these tests. Each starts from an address of its own."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.browser.resize(cls.size)
        cls().open(site(), "paused&quality=low")

    def go(self, address):
        self.browser.run("""document.exitPointerLock();
            document.querySelector("#view").focus();
            document.querySelector("#notice").textContent = "";""")
        self.browser.settled_at(f"{address}&paused&quality=low&{time.time_ns()}")

    def test_w_walks_until_a_wall_is_in_the_way(self):
        self.go("eye=4.8,1.65,4.4&target=9,1.65,4.4")
        self.hold("KeyW", lambda: self.point()[0] > 5.2, "the wall")
        self.key("KeyW", True)
        self.frames_pass(60)
        self.key("KeyW", False)
        self.assertAlmostEqual(self.point()[0], 5.27, delta=0.05)

    def test_w_goes_through_the_portal(self):
        self.go("eye=0,1.65,-58.8&target=0,1.65,-70")
        self.hold("KeyW", lambda: "through" in self.address(), "the far side")
        self.assertEqual(self.address()["exhibit"], "portal")

    def test_a_drag_looks_and_a_click_captures_the_mouse(self):
        self.go("eye=0,1.65,5&target=0,1.65,-5")
        self.mouse("mouseMoved", 200, 150)
        self.mouse("mousePressed", 200, 150, button="left", buttons=1, clickCount=1)
        self.mouse("mouseMoved", 300, 150, button="left", buttons=1)
        self.mouse("mouseReleased", 300, 150, button="left", clickCount=1)
        wait_for(lambda: abs(self.point("target")[0] - 10 * math.sin(0.22)) < 0.01, "a turn of 0.22 radians", 30)
        self.assertIsNone(self.browser.run("return document.pointerLockElement"))
        for kind in ("mousePressed", "mouseReleased"):
            self.mouse(kind, 300, 150, button="left", clickCount=1)
        wait_for(lambda: self.browser.run("return document.pointerLockElement"), "the capture", 30)

    def test_the_inspector_has_sliders_and_presets_and_the_address_follows(self):
        self.go("exhibit=mandelbox")
        self.shows("#placard", "Fold space")
        self.press("KeyE")
        self.shows("#panel", "Inner radius")
        self.control("Scale", -1.75)
        wait_for(lambda: self.address().get("set") == "mandelbox.scale=-1.75", "the value in the address", 30)
        self.control("Preset", "Default")
        wait_for(lambda: "set" not in self.address(), "the default", 30)
        self.press("Escape")
        wait_for(lambda: "inspect" not in self.address(), "the hall", 30)

    def test_a_double_click_dives_and_q_flies_out(self):
        self.go("exhibit=mandelbox")
        for dives in range(1, 5):
            for count in (1, 2):
                for kind in ("mousePressed", "mouseReleased"):
                    self.mouse(kind, 240 if dives > 1 else 290, 135, button="left", clickCount=count)
            self.frames_pass(5)
            self.browser.wait_until("resting")
        self.assertGreater(int(self.browser.text("#dive h2").split()[0].replace(",", "")), 2000)
        self.press("KeyQ")
        wait_for(lambda: self.browser.run("return document.querySelector('#dive').hidden"), "the way out")

    def test_the_tour_has_captions_and_a_key_takes_over(self):
        self.go("tour&time=1.5")
        self.assertIn("A museum whose works are shaders.", self.browser.text("#caption"))
        self.press("KeyW")
        wait_for(lambda: "eye" in self.address() and "tour" not in self.address(), "the walk", 30)

    def test_the_requirements_need_only_the_keyboard(self):
        self.go("eye=0,1.65,5")
        self.press("Tab")
        self.shows("#panel", "A cloud with volumetric shadows")
        focused = "return document.activeElement.textContent"
        for _ in range(30):
            if not self.browser.run(focused).startswith("A cloud"):
                self.press("Tab")
        self.press("Enter")
        self.control("Remove the dense object", True)
        wait_for(lambda: self.address().get("set") == "cloud.objectDensity=0", "the switch", 30)

    def test_the_welcome_offers_the_tour_unless_the_address_has_a_view(self):
        self.go("exhibit=Moon Gate")
        self.shows("#placard", "Moon Gate")
        self.assertTrue(self.browser.run("return document.querySelector('#welcome').hidden"))
        self.browser.settled_at("paused&quality=low")
        self.shows("#welcome", "A museum whose works are shaders.")
        self.click("#welcome button", "The tour")
        wait_for(lambda: "tour" in self.address(), "the tour", 30)
        self.assertTrue(self.browser.run("return document.querySelector('#welcome').hidden"))

    def test_share_copies_the_view(self):
        self.go("eye=1,1.65,2&target=1,1.65,-8&time=2.5")
        self.browser.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.click("#share")
        self.shows("#notice", "copied")
        self.assertEqual(self.browser.run("return navigator.clipboard.readText()"),
                         self.url(site()) + "#eye=1,1.65,2&target=1,1.65,-8&time=2.5&paused")

    def test_a_bad_address_is_named_and_passed_over(self):
        self.go("exhibit=mandlebox&eye=1,2&set=ring.twist=<b>x&time=nan")
        for words in ('did you mean "mandelbox"?', "eye takes three numbers", 'not "<b>x"', "time takes a number"):
            self.assertIn(words, self.browser.text("#notice"))

    def test_fingers_look_walk_zoom_and_dive(self):
        self.browser.resize((360, 640), touch=True)
        self.go("eye=0,1.65,5&target=0,1.65,-5")
        # The view is 55 degrees high at an aspect of 0.6, so this point of the floor is 6.09 m ahead.
        self.tap(180, 420)
        self.comes_to([0, 1.65, 5 - 1.65 * 320 / 100 * 0.6 / math.tan(math.radians(27.5))])
        self.touch("touchStart", (100, 300))
        self.touch("touchMove", (160, 300))
        self.touch("touchEnd")
        wait_for(lambda: self.point("target")[0] < -1, "a turn to the left", 30)
        self.touch("touchStart", (160, 300), (200, 300))
        self.touch("touchMove", (140, 300), (220, 300))
        self.touch("touchEnd")
        wait_for(lambda: float(self.address().get("fov", 55)) < 30, "a narrower view", 30)

        self.go("exhibit=mandelbox")
        self.press("KeyP")  # which has the address written out
        wait_for(lambda: "eye" in self.address(), "the viewpoint", 30)
        viewpoint = self.point()
        self.go("eye=2,1.65,5&target=-2,1.6,-0.2")
        self.tap(180, 320)
        self.comes_to(viewpoint)
        self.browser.wait_until("resting")
        self.tap(230, 280, times=2)
        wait_for(lambda: "inspect" in self.address() and math.dist(self.point(), viewpoint) > 1.5, "the dive", 60)

    def test_nothing_sticks_out_of_a_phone(self):
        for size in ((360, 640), (640, 320)):
            self.browser.resize(size, touch=True)
            for address in ("exhibit=ring", "exhibit=ring&inspect"):
                self.go(address)
                outside = self.browser.run("""return [...document.querySelectorAll(
                    "#view, #panel, #menu button, #placard button")].filter((each) => {
                        const box = each.getBoundingClientRect();
                        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
                    }).map((each) => each.id)""")
                self.assertEqual(outside, [])


class Arriving(PageTest):
    def test_the_first_room_is_walkable_before_the_rest_has_come(self):
        self.host.held = ["show.bin"]
        self.browser.open(self.url(site()) + "#quality=low")
        wait_for(lambda: self.browser.run("return document.querySelector('#progress').value > 0.1"), "progress")
        self.assertIn("ShaderPixel", self.browser.text("#loading"))
        self.host.held = [f"works/{number}.bin" for number in range(4, 16)]
        self.host.release.set()
        self.host.release.clear()
        wait_for(lambda: any(path.endswith(tuple(self.host.held)) for path in self.host.asked), "a later room")
        self.assertEqual(sum(path.endswith(f"works/{n}.bin") for path in self.host.asked for n in range(4)), 4)
        self.hold("KeyW", lambda: self.point()[2] < 4, "a step")
        self.host.release.set()
        self.assertEqual([path for path in self.host.asked if not path.startswith("/some%20where/built-in/")], [])
