"""A real browser under WebDriver, and a file host on loopback that serves sites to it."""
import base64
import functools
import http.server
import json
import os
import shutil
import signal
import socket
import subprocess
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any, Callable, Dict, List, Sequence, Tuple

DRIVERS = {"llvmpipe": ["--use-angle=gl-egl"],
           "swiftshader": ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
           "none": ["--disable-webgl", "--disable-webgl2"]}
# The second rule keeps the browser from looking up any host.
QUIET = ["--headless", "--enable-gpu", "--ignore-gpu-blocklist", "--use-gl=angle", "--no-first-run", "--disable-quic",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--hide-scrollbars",
         "--disable-gpu-watchdog", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
GECKODRIVER = os.environ.get("GECKODRIVER", "geckodriver")
LOCAL = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def levels(picture: bytes) -> bytes:
    command = ["ffmpeg", "-v", "error", "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    return subprocess.run(command, input=picture, capture_output=True, check=True).stdout


def mean_difference(one: bytes, other: bytes) -> float:
    """Of two picture files of one size, in levels out of 255."""
    first, second = levels(one), levels(other)
    assert len(first) == len(second), "the pictures' sizes differ"
    return sum(abs(a - b) for a, b in zip(first, second)) / len(first)


def wait_for(condition: Callable[[], Any], what: str, seconds: float = 120) -> Any:
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return answer


class Host:
    """It serves a folder with no special headers, and notes what is asked of it. A `held` path waits for `release`."""

    def __init__(self, folder: Path) -> None:
        self.asked: List[str] = []
        self.held: Sequence[str] = ()
        self.release = threading.Event()
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                host.asked.append(self.path)
                if self.path.endswith(tuple(host.held)):
                    host.release.wait()
                try:
                    super().do_GET()
                except ConnectionError:
                    pass  # The browser has gone on to another page.

            def log_message(self, *_: Any) -> None:
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.release.set()
        self.server.shutdown()
        self.server.server_close()


class Browser:
    """`driver` is one of DRIVERS for Chromium, or "firefox", which needs a display."""

    def __init__(self, driver: str = "llvmpipe") -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        wanted: Dict[str, Any]
        if driver == "firefox":
            command = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", GECKODRIVER, f"--port={port}"]
            preferences = {"webgl.force-enabled": True, "network.dns.disabled": True}
            wanted = {"moz:firefoxOptions": {"binary": shutil.which("firefox-esr") or shutil.which("firefox"),
                                             "prefs": preferences}}
        else:
            command = ["chromedriver", f"--port={port}"]
            options = QUIET + DRIVERS[driver] + (["--no-sandbox"] if os.geteuid() == 0 else [])
            wanted = {"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": options},
                      "goog:loggingPrefs": {"browser": "ALL"}}
        self.is_chromium = driver != "firefox"
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                        start_new_session=True)
        self.root = f"http://127.0.0.1:{port}/session"
        try:
            wait_for(lambda: self.listens(port), command[0], 30)
            wanted["timeouts"] = {"script": 1500000}
            self.root += "/" + self.call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        except BaseException:
            os.killpg(self.process.pid, signal.SIGKILL)
            raise

    @staticmethod
    def listens(port: int) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def close(self) -> None:
        try:
            LOCAL.open(urllib.request.Request(self.root, method="DELETE"), timeout=20).close()
        finally:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def call(self, path: str, body: Any = None) -> Any:
        request = urllib.request.Request(self.root + path, None if body is None else json.dumps(body).encode(),
                                         {"Content-Type": "application/json"})
        try:
            with LOCAL.open(request, timeout=1600) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as fault:
            raise RuntimeError(json.load(fault)["value"]["message"]) from None

    def devtools(self, command: str, **parameters: Any) -> Any:
        return self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def run(self, script: str, *arguments: Any) -> Any:
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def before_each_page(self, script: str) -> Callable[[], Any]:
        """Returns what ends that."""
        added = self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
        return lambda: self.devtools("Page.removeScriptToEvaluateOnNewDocument", **added)

    def resize(self, size: Tuple[int, int], touch: bool = False) -> None:
        if self.is_chromium:
            self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                          mobile=touch)
            self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
            return
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.call("/window/rect", {"width": size[0] + frame[0], "height": size[1] + frame[1]})

    def open(self, url: str) -> None:
        self.call("/url", {"url": "about:blank"})
        self.call("/url", {"url": url})

    def state(self) -> str:
        return str(self.run("return document.documentElement.dataset.state"))

    def wait_until(self, *states: str, seconds: float = 240) -> None:
        def reached() -> bool:
            state = self.state()
            if state == "catalogue" and state not in states:
                raise RuntimeError(self.text("#why"))
            return state in states
        wait_for(reached, " or ".join(states), seconds)

    def settled_at(self, address: str) -> bytes:
        """The picture once nothing changes any more. The address must be another than the last, and have `paused`."""
        self.call("/execute/async", {"args": [address], "script": """
            addEventListener("hashchange", () => setTimeout(arguments[1]), { once: true });
            location.hash = arguments[0];"""})
        self.wait_until("resting")
        return self.screenshot()

    def text(self, selector: str) -> str:
        """It waits for the element, since the page makes what a key or a click asks for in its next frame."""
        script = "const found = document.querySelector(arguments[0]); return found && [found.innerText]"
        return str(wait_for(lambda: self.run(script, selector), selector, 60)[0])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("/screenshot"))

    def complaints(self) -> List[str]:
        """The console's errors and warnings since the last call, but for advice on speed. Only Chromium has them."""
        entries = self.call("/se/log", {"type": "browser"}) if self.is_chromium else []
        return [entry["message"] for entry in entries
                if entry["level"] in ("SEVERE", "WARNING") and "erformance" not in entry["message"]]
