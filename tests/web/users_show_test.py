"""A user's own show: what `pack --web` makes of it, and what a browser makes of that."""
import functools
import json
import shutil
import struct
import subprocess
import time
import unittest
import zlib

from browser import wait_for
from support import CASES, PHONE_LIMITS, SCRATCH, PageTest, packed, shaderpixel

HOSTILE = '</title><img src=x onerror="window.attacked=1"><script>window.attacked=1</script>{{about}}&amp;'
SECRETS = ["Secret Folder", "unpublishedIdea", "PrivateCamera", "+48.8577", "a private remark"]
WORKS = {
    # Desktop GLSL converts its integers by itself, and works out the initial values.
    "ball.glsl": "uniform float radius = sqrt(2) / 2;\nuniform float sizes[2] = float[](1, 2);\n"
                 "float sdf(vec3 p) { return length(p) - radius * sizes[0]; }  // a private remark\n",
    "newer.frag": "#version 410\nout vec4 c;\n"
                  "void main() { c = vec4(bitCount(int(gl_FragCoord.x))) / 8; }\n",
    "counter.frag": '#iChannel0 "self"\nvoid mainImage(out vec4 c, vec2 p) {\n'
                    "    c = vec4(texelFetch(iChannel0, ivec2(0), 0).r + 0.01, 0, 1, 1);\n}\n",
    "pointer.frag": "void mainImage(out vec4 c, vec2 p) { c = vec4(iMouse.x / iResolution.x, 0, 0, 1); }\n",
    "filter.fs": '/*{"INPUTS": [{"NAME": "level", "TYPE": "float", "DEFAULT": 0.5}]}*/\n'
                 "void main() { gl_FragColor = vec4(isf_FragNormCoord, level, 1); }\n",
    "live.glsl": "#version 410 core\nuniform float fGlobalTime;\nuniform sampler1D texFFT;\n"
                 "layout(location = 0) out vec4 out_color;\n"
                 "void main() { out_color = vec4(texture(texFFT, 0.02).r * 40, fract(fGlobalTime / 4), 0, 1); }\n",
}


def toy(name, *passes):
    return {"info": {"id": name, "name": name}, "renderpass": [
        {"type": kind, "name": kind, "code": code, "inputs": inputs, "outputs": []} for kind, code, inputs in passes]}


def ffmpeg(*words):
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", *words], check=True)


@functools.cache
def gallery():
    folder = SCRATCH / SECRETS[0]
    folder.mkdir(exist_ok=True)
    for name, text in WORKS.items():
        (folder / name).write_text(text)
    keys = [{"ctype": "keyboard", "channel": 0, "id": 33}]
    (folder / "toys.json").write_text(json.dumps([
        toy("keys",
            ("image", "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(65, 0), 0); }", keys),
            ("sound", "vec2 mainSound(int n, float t) { return vec2(0.25, -0.5); }", [])),
        toy(SECRETS[1], ("image", "void mainImage(out vec4 c, vec2 p) { c = vec4(1); }", []))]))
    ffmpeg("-i", "smptebars=320x240", "-frames:v", "1", folder / "photo.jpg")
    photo = (folder / "photo.jpg").read_bytes()
    exif = b"Exif\0\0II*\0" + struct.pack("<IHHHIII", 8, 1, 0x010F, 2, 14, 26, 0) + SECRETS[2].encode() + b"\0"
    (folder / "photo.jpg").write_bytes(photo[:2] + b"\xFF\xE1" + struct.pack(">H", len(exif) + 2) + exif + photo[2:])
    ffmpeg("-i", "color=0xC04020:64x36:d=1[a];color=0x2060C0:64x36:d=1[b];[a][b]concat", "-metadata",
           f"location={SECRETS[3]}+002.2950/", "-pix_fmt", "yuv420p", folder / "clip.mp4")
    (folder / "reader.frag").write_text(
        f'#iChannel0 "file://{folder}/photo.jpg"\n'
        "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy); }\n")
    ffmpeg("-i", "color=red:64x36:d=1,format=rgba,geq=r=255:g=200:b=0:a='255*gt(X,32)'", "-pix_fmt", "yuva420p",
           folder / "alpha.webm")
    shutil.copytree(CASES / "mtl-subfolder", folder / "model", dirs_exist_ok=True)
    sources = [*WORKS, "reader.frag", "photo.jpg", "clip.mp4", "alpha.webm", "model/box.obj"]
    entries = [f'source = "{name}"' for name in sources] + ['source = "toys.json"\nindex = 1\nname = "keys"']
    entries[0] += f"\ntitle = '{HOSTILE}'\nabout = '{HOSTILE}'"
    (folder / "gallery.toml").write_text(
        f"format = 1\ntitle = '{HOSTILE}'\n" + "".join(f"[[exhibit]]\n{entry}\n" for entry in entries))
    return folder / "gallery.toml"


def site():
    return packed("users", gallery(), "--url", "https://example.org/show")[0]


def alone(name, moment=1):
    return f"exhibit={name}&solo&time={moment}&paused&bare&quality=medium"


class Packing(unittest.TestCase):
    def test_it_says_which_work_webgl_cannot_run(self):
        said = packed("users", gallery(), "--url", "https://example.org/show")[1]
        self.assertRegex(said, r"newer.frag: warning: WebGL 2 cannot run it: .*bitCount")
        self.assertEqual(said.count("WebGL 2"), 1)

    def test_nothing_private_goes_with_it(self):
        for file in (file for file in site().rglob("*") if file.is_file()):
            content = zlib.decompress(file.read_bytes()) if file.suffix == ".bin" else file.read_bytes()
            for secret in [*SECRETS, SCRATCH.name + "/", str(CASES.parents[1])]:
                self.assertFalse(secret.encode() in content, f"{secret} in {file.name}")

    def test_a_show_that_cannot_open_is_refused(self):
        broken = SCRATCH / "broken.frag"
        broken.write_text("void mainImage(out vec4 c, vec2 p) { c = nothing; }\n")
        result = shaderpixel("pack", broken, "--web", "-o", SCRATCH / "refused")
        self.assertEqual(result.returncode, 1)
        self.assertIn("broken.frag:1: error", result.stderr)
        self.assertFalse((SCRATCH / "refused").exists())


class Works(PageTest):
    size = (320, 180)

    def test_each_looks_as_on_the_desktop(self):
        self.before_each_page(PHONE_LIMITS)
        for name, moment in [("ball", 1), ("counter", 1), ("filter", 1), ("live", 1), ("reader", 1), ("photo", 1),
                             ("clip", 0.5), ("clip", 1.5), ("alpha", 0), ("box", 1)]:
            with self.subTest(name):
                self.open(site(), alone(name, moment))
                self.assert_like_render(self.browser.screenshot(), gallery(), "--exhibit", name, "--solo", "--time",
                                        moment, within=2)


class WorksOnSwiftShader(Works):
    driver = "swiftshader"


class Page(PageTest):
    def test_a_video_plays(self):
        self.open(site(), "exhibit=clip&solo&bare", ("ready",))
        for colour in ([192, 64, 32], [32, 96, 192], [192, 64, 32]):
            self.turns(colour)

    def test_a_canvas_gets_the_mouse_and_the_keys(self):
        self.open(site(), alone("pointer"))
        self.mouse("mousePressed", 360, 100, button="left", buttons=1, clickCount=1)
        self.turns([191, 0, 0])
        self.mouse("mouseReleased", 360, 100, button="left", clickCount=1)
        self.open(site(), alone("keys"))
        self.key("KeyA", True)
        self.turns([255, 0, 0])
        self.key("KeyA", False)
        self.turns([0, 0, 0])

    def test_sound_starts_with_the_first_tap(self):
        self.before_each_page("""window.played = [];
            const { start } = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function (when) {
                played.push([0, 1].map((side) => this.buffer.getChannelData(side)[100]));
                start.call(this, when);
            };""")
        self.browser.resize(self.size, touch=True)
        self.open(site(), "exhibit=keys&solo", ("resting",))
        self.assertEqual(self.browser.run("return played"), [])
        self.tap(100, 100)
        left, right = wait_for(lambda: self.browser.run("return played[0]"), "sound", 30)
        self.assertAlmostEqual(left, 0.25, 3)
        self.assertAlmostEqual(right, -0.5, 3)

    def test_a_hostile_title_stays_text(self):
        self.open(site(), "exhibit=ball&paused&quality=low")
        self.assertEqual(self.browser.text("#words h2"), HOSTILE)
        self.assertEqual(self.browser.text("#words p"), HOSTILE)
        self.press("KeyB")
        self.shows("#panel ul", HOSTILE)
        preview = "return document.querySelector(`meta[property='og:${arguments[0]}']`).content"
        self.assertEqual([self.browser.run("return document.title"), self.browser.run(preview, "title")], [HOSTILE] * 2)
        self.assertEqual(self.browser.run(preview, "image"), "https://example.org/show/poster.jpg")
        self.assertEqual(self.browser.run("return [window.attacked, document.querySelector('[onerror]')]"), [None] * 2)
        self.assertEqual(self.browser.run("return document.scripts.length"), 1)

    def test_a_work_that_does_not_compile_is_named_and_the_rest_go_on(self):
        self.before_each_page("""const { shaderSource } = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
                shaderSource.call(this, shader, text.includes("levelAuthored") ? text + "nonsense" : text);
            };""")
        self.open(site(), "exhibit=newer&paused&quality=low")
        self.assertIn("newer.frag: error: WebGL 2 cannot run it", self.browser.text("#placard"))
        self.browser.settled_at("exhibit=filter&paused&quality=low")
        self.assertIn("filter.fs: error: this browser cannot compile it", self.browser.text("#placard"))
        self.browser.settled_at("exhibit=counter&inspect&time=0&paused&bare&quality=low")
        self.turns([3, 0, 255])

    def test_a_work_that_loses_the_context_is_set_aside(self):
        self.before_each_page("""const api = WebGL2RenderingContext.prototype, { getActiveUniform, useProgram } = api;
            const guilty = new WeakSet();
            api.getActiveUniform = function (program, index) {
                const found = getActiveUniform.call(this, program, index);
                if (found?.name === "levelAuthored") guilty.add(program);
                return found;
            };
            api.useProgram = function (program) {
                useProgram.call(this, program);
                if (!window.armed || !guilty.has(program) || this.isContextLost()) return;
                const loss = this.getExtension("WEBGL_lose_context");
                loss.loseContext();
                setTimeout(() => loss.restoreContext(), 500);
            };""")
        self.open(site(), "exhibit=ball&time=1&paused&bare&quality=low")
        self.browser.run("window.armed = true; location.hash = 'exhibit=filter&inspect&set=filter.level=1&paused'")
        self.shows("#notice", "The GPU was reset while it drew filter")
        self.shows("#panel", "set aside")
        self.browser.settled_at("exhibit=counter&inspect&time=0&paused&bare&quality=low")
        self.turns([3, 0, 255])
        self.browser.complaints()  # which say that the context was lost

    def test_a_hidden_tab_draws_nothing(self):
        self.before_each_page("""const { drawArrays } = WebGL2RenderingContext.prototype;
            window.draws = { visible: 0, hidden: 0, changes: 0 };
            document.addEventListener("visibilitychange", () => ++draws.changes);
            WebGL2RenderingContext.prototype.drawArrays = function (...all) {
                ++draws[document.visibilityState];
                drawArrays.apply(this, all);
            };""")
        self.open(site(), "exhibit=live&solo", ("ready",))
        own = self.browser.call("/window")
        self.browser.call("/window", {"handle": self.browser.call("/window/new", {"type": "tab"})["handle"]})
        time.sleep(1.5)
        self.browser.call("/window", {"handle": own})
        draws = self.browser.run("return draws")
        self.assertEqual((draws["changes"], draws["hidden"]), (2, 0))
        self.assertGreater(draws["visible"], 0)

    def test_reduced_motion_stops_the_clock(self):
        wish = [{"name": "prefers-reduced-motion", "value": "reduce"}]
        self.browser.devtools("Emulation.setEmulatedMedia", features=wish)
        self.addCleanup(self.browser.devtools, "Emulation.setEmulatedMedia", features=[])
        self.open(site(), "exhibit=live&solo")
        self.assertIn("less motion", self.browser.text("#notice"))
        self.browser.run("document.querySelector('#notice').textContent = ''")
        self.assertEqual(self.middle(), [0, 0, 0])

    def test_a_local_file_says_how_to_serve_it(self):
        self.browser.open((site() / "index.html").as_uri())
        self.browser.wait_until("catalogue")
        self.assertIn("python3 -m http.server", self.browser.text("#why"))
        self.browser.complaints()  # A browser may refuse a local font.


class WithoutWebGl(PageTest):
    driver = "none"

    def test_the_page_is_a_catalogue(self):
        self.browser.resize((1000, 3000))
        self.open(site(), "", ("catalogue",))
        self.assertIn("lacks WebGL 2", self.browser.text("#why"))
        self.assertEqual(self.browser.text("figure h2"), HOSTILE)
        pictures = "return [...document.querySelectorAll('figure img')].filter((each) => each.naturalWidth).length"
        wait_for(lambda: self.browser.run(pictures) == 12, "a picture of each work", 30)
