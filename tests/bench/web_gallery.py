"""The browser against the desktop, on the built-in gallery: each work's settled view, the frame, and the download.

usage: web_gallery.py PROGRAM [WORK] [--driver llvmpipe|swiftshader|firefox]

WORK keeps the site and both pictures of each work. A site that is there already is used again.
"""
import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "web"))
from browser import Browser, Host, mean_difference  # noqa: E402

# The page's clock takes the same steps along the tour as `bench --tour` does, however long each frame takes.
STEPPED_CLOCK = """
    const [count, seconds, done] = arguments, usual = requestAnimationFrame, starts = [];
    let now;
    window.requestAnimationFrame = (callback) => usual((time) => {
        if (starts.push(performance.now()) > count) {
            window.requestAnimationFrame = usual;
            done(starts.slice(1).map((end, i) => end - starts[i]));
        }
        callback(now = now ? now + 1000 * seconds : time);
    });
    location.hash = "tour&bare&quality=low";"""


def run(*words: object) -> str:
    command = ["timeout", "-s", "KILL", "900", *map(str, words)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def compare_views(program: str, browser: Browser, work: Path) -> None:
    differences = []
    for name in (exhibit["name"] for exhibit in json.loads(run(program, "list", "--json"))):
        ours, theirs = work / f"{name}-desktop.png", work / f"{name}-web.png"
        if not ours.exists():
            run(program, "render", "--exhibit", name, "--time", 1, "--size", "640x360", "-o", ours)
        theirs.write_bytes(browser.settled_at(f"exhibit={name}&time=1&paused&bare&quality=medium"))
        differences.append(mean_difference(ours.read_bytes(), theirs.read_bytes()))
        print(f"{name:12} {differences[-1]:.2f}", flush=True)
    print(f"Settled views against `render`: {min(differences):.2f} to {max(differences):.2f} in 255 (target: 4)")


def compare_frames(program: str, browser: Browser) -> None:
    """A quick round first compiles what the tour needs."""
    bench = json.loads(run(program, "bench", "--tour", "--quality", "low", "--json"))
    browser.resize((1280, 720))
    for stride in (10, 1):
        browser.settled_at("time=0&paused&bare&quality=low")
        steps = [bench["frames"] // stride, stride / 30]
        web = statistics.median(browser.call("/execute/async", {"script": STEPPED_CLOCK, "args": steps}))
    desktop = bench["median_ms"]
    print(f"The tour's median frame at low: {web:.1f} ms, against {desktop:.1f}: {web / desktop:.2f} times (target: 2)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("work", type=Path, nargs="?")
    parser.add_argument("--driver", default="llvmpipe")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = args.work or Path(scratch)
        work.mkdir(exist_ok=True)
        if not (work / "site").exists():
            run(args.program, "pack", "--web", "-o", work / "site")
        size = sum(len(file.read_bytes()) for file in (work / "site").rglob("*") if file.is_file())
        print(f"The whole site: {size / 1e6:.2f} MB (target: 8)")
        host, browser = Host(work), Browser(args.driver)
        try:
            browser.resize((640, 360))
            browser.open(f"{host.url}/site/#paused&bare&quality=medium")
            browser.wait_until("resting")
            compare_views(args.program, browser, work)
            if args.driver == "llvmpipe":
                compare_frames(args.program, browser)
        finally:
            browser.close()
            host.close()


if __name__ == "__main__":
    main()
