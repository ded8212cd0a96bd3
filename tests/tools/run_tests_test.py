"""The script that runs the C++ tests, on a program that stands in for them."""
import io
import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))

import run_tests  # noqa: E402


def outcome(script):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        program = Path(folder, "tests")
        program.write_text("#!/bin/sh\n" + script)
        program.chmod(0o755)
        return run_tests.main(str(program)), printed.getvalue().splitlines()[-1]


class RunTests(unittest.TestCase):
    def test_the_counts_of_both_shards_and_of_the_window_are_added(self):
        self.assertEqual(outcome('echo "$GTEST_TOTAL_SHARDS passed, 0 failed, 1 skipped"'),
                         (0, "5 passed, 0 failed, 3 skipped"))

    def test_a_shard_that_ends_early_is_a_failure(self):
        self.assertEqual(outcome('[ "$GTEST_SHARD_INDEX" = 1 ] && exit 3; echo "1 passed, 0 failed"'),
                         (1, "2 passed, 1 failed"))
