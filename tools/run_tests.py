"""Runs the C++ tests: those without a window in two processes side by side, and then those of the window alone.

A window's test presses keys in real time, so it must not compete for the processor.
WITHOUT_TESTS is a GoogleTest filter of tests to leave out.
"""
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SHARDS = 2


def window_suites() -> str:
    """A GoogleTest filter for the suites in tests/window."""
    code = "".join(file.read_text(encoding="utf-8") for file in Path("tests/window").glob("*.cpp"))
    return ":".join(sorted({f"{suite}.*" for suite in re.findall(r"^TEST(?:_F)?\((\w+),", code, re.MULTILINE)}))


def run(program: str, pattern: str, shard: int, shards: int) -> Counter[str]:
    """Passes the output on line by line, and returns the counts of its last line. A crash counts as a failure."""
    environment = {**os.environ, "GTEST_SHARD_INDEX": str(shard), "GTEST_TOTAL_SHARDS": str(shards)}
    command = ["timeout", "-s", "KILL", "1800", program, f"--gtest_filter={pattern}"]
    counts: Counter[str] = Counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, errors="replace") as process:
        for line in process.stdout or []:
            if re.match(r"\d+ passed, \d+ failed", line):
                counts.update({word: int(number) for number, word in re.findall(r"(\d+) (\w+)", line)})
            else:
                print(line, end="", flush=True)
    if process.returncode != 0 and counts["failed"] == 0:
        print(f"{program} ended with status {process.returncode}", flush=True)
        counts["failed"] = 1
    return counts


def main(program: str, *others: str) -> int:
    """The `others` are programs of a few tests each, which run whole."""
    windows, unwanted = window_suites(), os.environ.get("WITHOUT_TESTS", "")
    with ThreadPoolExecutor(SHARDS) as pool:
        results = list(pool.map(lambda shard: run(program, f"-{windows}:{unwanted}", shard, SHARDS), range(SHARDS)))
    results += [run(other, "*", 0, 1) for other in others]
    counts = sum(results, run(program, f"{windows}-{unwanted}", 0, 1))
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
