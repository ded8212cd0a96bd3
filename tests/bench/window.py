"""What the real window costs, under Xvfb: the wait for its first frame, its frames and its memory.

usage: xvfb-run -s "-screen 0 1280x720x24" window.py SHADERPIXEL [TOURS]
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

TOUR_SECONDS = 115


def screen_is_black() -> bool:
    dump = subprocess.run(["xwd", "-root", "-silent"], capture_output=True).stdout
    return not any(dump[len(dump) // 2::4][:5000].replace(b"\xff", b""))


class Window:
    def __init__(self, command: list[str], folder: Path) -> None:
        """The driver's cache starts empty, and Mesa logs each frame's time."""
        settings = {"XDG_CONFIG_HOME": folder, "MESA_SHADER_CACHE_DIR": folder, "GALLIUM_HUD": "frametime",
                    "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_PERIOD": 0, "GALLIUM_HUD_DUMP_DIR": folder}
        self.folder = folder
        started = time.monotonic()
        self.process = subprocess.Popen(command, env=os.environ | {key: str(value) for key, value in settings.items()})
        while screen_is_black() and self.process.poll() is None:
            time.sleep(0.05)
        self.seconds_to_open = time.monotonic() - started

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1000


@contextmanager
def opened(*command: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as folder:
        window = Window(list(command), Path(folder))
        try:
            yield window
        finally:
            window.process.kill()
            window.process.wait()


def folder_row(program: str, count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        starter = (Path(program).parent / "shaders/starters/canvas.glsl").read_text()
        for number in range(count):
            Path(folder, f"{number:03}.frag").write_text(starter.replace("0.09", f"0.09{number:03}"))
        with opened(program, folder, "--quality", "low") as window:
            time.sleep(60)
            log = next(window.folder.glob("frametime*")).read_text().rpartition("\0")[2]  # each trial empties it
            frames = [float(line) for line in log.split()[-200:]]
            print(f"| {count} shaders | {window.seconds_to_open:.1f} s | {statistics.median(frames):.0f} ms "
                  f"| {window.megabytes():.0f} MB |", flush=True)


def main() -> None:
    program = sys.argv[1]
    print("\n| folder | first frame | frame, a minute later | resident |\n| --- | --- | --- | --- |")
    for count in (50, 500):
        folder_row(program, count)
    with opened(program, "--tour") as window:
        print(f"\nThe built-in gallery's first frame: {window.seconds_to_open:.1f} s. Resident MB after each tour:")
        for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 3):
            time.sleep(TOUR_SECONDS)
            print(f"{window.megabytes():.0f}", end=" ", flush=True)
    print()


if __name__ == "__main__":
    main()
