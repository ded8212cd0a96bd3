"""How long the real window takes to show every work of the first room, from an empty shader cache.

usage: xvfb-run -s "-screen 0 1280x720x24" cold_start.py SHADERPIXEL [OTHER...]

It watches the screen, so it can also time other builds with the same hang beside this one. The programs take turns.
"""

import math
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
# Where the entrance view shows the Mandelbox, the tiles, the Mandelbulb and the hexagons.
SPOTS = [(380, 370), (130, 320), (890, 370), (1160, 320)]
CANVASES = {1, 3}  # their colours change with the time, so one is shown once it is no longer an empty slate
SLATE = [30, 32, 36]
REACH = 14
TOLERANCE = 22  # levels out of 255, in each colour's mean over a spot
ROUNDS = 3

Colours = list[list[float]]


def spot_colours(pixels: bytes) -> Colours:
    """Of a picture with four bytes a pixel: blue, green, red and one unused."""
    def mean(x: int, y: int, channel: int) -> float:
        starts = (4 * (row * WIDTH + x - REACH) + channel for row in range(y - REACH, y + REACH))
        return statistics.fmean(b"".join(pixels[start:start + 8 * REACH:4] for start in starts))
    return [[mean(x, y, channel) for channel in range(3)] for x, y in SPOTS]


def expected_colours(program: str) -> Colours:
    with tempfile.TemporaryDirectory() as folder:
        still = Path(folder, "still.png")
        subprocess.run([program, "render", "-o", still], check=True)
        return spot_colours(subprocess.run(["ffmpeg", "-v", "error", "-i", still, "-pix_fmt", "bgra", "-f", "rawvideo",
                                            "-"], check=True, capture_output=True).stdout)


def screen_colours() -> Colours:
    # xwd fails if a trial's hidden window goes while it lists the windows.
    tries = (subprocess.run(["xwd", "-root", "-silent"], capture_output=True).stdout for _ in range(5))
    dump = next(filter(None, tries))
    if struct.unpack(">II", dump[16:24]) != (WIDTH, HEIGHT):
        sys.exit(f"the screen must be {WIDTH}x{HEIGHT}")
    return spot_colours(dump[-4 * WIDTH * HEIGHT:])


def is_shown(spot: int, colour: list[float], wanted: list[float]) -> bool:
    if spot in CANVASES:
        return math.dist(colour, SLATE) > 5
    return all(abs(first - second) < TOLERANCE for first, second in zip(colour, wanted))


def seconds_to_show(program: str, expected: Colours) -> float:
    with tempfile.TemporaryDirectory() as folder:
        started = time.monotonic()
        window = subprocess.Popen([program], env=os.environ | {"XDG_CONFIG_HOME": folder,
                                                               "MESA_SHADER_CACHE_DIR": folder})
        try:
            while window.poll() is None and time.monotonic() - started < 120:
                time.sleep(0.2)
                if all(is_shown(spot, colour, expected[spot]) for spot, colour in enumerate(screen_colours())):
                    return time.monotonic() - started
            sys.exit(f"{program} never showed them all")
        finally:
            window.terminate()
            window.wait()
            time.sleep(3)  # for its trials to end


def main() -> None:
    programs = sys.argv[1:]
    expected = expected_colours(programs[0])
    rounds = [[seconds_to_show(program, expected) for program in programs] for _ in range(ROUNDS)]
    print("\n| program | every work of the first room shown, median |\n| --- | --- |")
    for program, times in zip(programs, zip(*rounds)):
        print(f"| {program} | {statistics.median(times):.1f} s |")


if __name__ == "__main__":
    main()
