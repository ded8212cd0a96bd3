"""The script that fetches what the build lacks, on packages and repositories that each test makes."""
import io
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))

import deps  # noqa: E402
from needs import Library, Need, Pin, Program  # noqa: E402
from sources import Apt, output  # noqa: E402
from toolchain import Toolchain  # noqa: E402


class Deps(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="musée test "))
        self.addCleanup(shutil.rmtree, self.scratch)
        self.folder = self.scratch / "deps"
        for patch in (mock.patch.object(deps, "DEPS", self.folder), mock.patch.object(sys, "stdin", io.StringIO()),
                      mock.patch.object(deps, "choose_manager", lambda needs: None)):
            patch.start()
            self.addCleanup(patch.stop)

    def fetch(self, need):
        with redirect_stdout(io.StringIO()) as printed:
            deps.fetch([need])
        return printed.getvalue()

    def pinned_library(self):
        """Its pin is the first of two commits."""
        origin = self.scratch / "origin"
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@localhost"]
        origin.mkdir()
        subprocess.run([*git, "init", "-q"], check=True)
        for answer in (42, 43):
            (origin / "answer.h").write_text(f"{answer}\n")
            subprocess.run([*git, "add", "."], check=True)
            subprocess.run([*git, "commit", "-qm", "answer"], check=True)
        return Need("answer", Library("no-such-module", "answer.h"), "", "", "",
                    Pin(origin.as_uri(), output(*git, "rev-parse", "HEAD~")))

    def test_a_pinned_commit_is_fetched_once_and_reaches_the_compiler(self):
        need = self.pinned_library()
        self.assertIn("Missing: answer.", self.fetch(need))
        self.assertEqual(self.fetch(need), "")
        deps.write_flags([need], self.scratch / "run")
        (self.scratch / "use.cpp").write_text("#include <answer.h>\n")
        compiler = os.environ.get("CXX", "c++").split()
        self.assertEqual(output(*compiler, f"@{self.scratch}/run.cflags", "-E", "-P", self.scratch / "use.cpp"), "42")

    def test_a_terminal_is_asked_and_no_fetches_nothing(self):
        sys.stdin.isatty = lambda: True
        with mock.patch("builtins.input", return_value="n") as ask:
            self.assertIn("Nothing was fetched", self.fetch(self.pinned_library()))
        ask.assert_called_once()
        self.assertFalse(self.folder.exists())

    def test_without_a_package_manager_the_choices_are_named(self):
        with self.assertRaisesRegex(SystemExit, "Homebrew, micromamba or conda"):
            self.fetch(Need("absent", Program("no-such-program"), "absent", "", ""))

    def test_the_build_names_what_it_lacks(self):
        with self.assertRaisesRegex(SystemExit, "Missing: absent"):
            deps.write_flags([Need("absent", Library("no-such-module"), "", "", "")], self.scratch / "run")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "it needs Debian's tools")
    def test_an_unpacked_package_serves_from_its_new_place(self):
        tree = self.scratch / "tree"
        files = {"DEBIAN/control": "Package: answer\nVersion: 1\nArchitecture: all\nMaintainer: test\nDescription: a\n",
                 "usr/share/pkgconfig/answer.pc":
                     "prefix=/usr\nName: a\nDescription: a\nVersion: 1\nCflags: -I${prefix}/include/answer\n",
                 "usr/include/answer/answer.h": "42\n"}
        for name, text in files.items():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            (tree / name).write_text(text)
        (tree / "DEBIAN").chmod(0o755)
        (tree / "usr/ours").symlink_to("/usr/include/answer/answer.h")
        (tree / "usr/systems").symlink_to("bin/env")
        archive = self.scratch / "answer_1_all.deb"
        subprocess.run(["dpkg-deb", "--root-owner-group", "-b", tree, archive], check=True, stdout=subprocess.DEVNULL)
        self.folder.mkdir()
        Apt(self.folder).unpack([archive])

        flags = Toolchain(self.folder).find(Need("answer", Library("answer"), "", "", ""))
        self.assertEqual(Path(flags.compile[0][len("-isystem"):], "answer.h").read_text(), "42\n")
        self.assertEqual((self.folder / "apt/usr/ours").read_text(), "42\n")
        self.assertTrue((self.folder / "apt/usr/systems").samefile("/usr/bin/env"))

    def test_the_launcher_passes_its_words_and_the_search_path(self):
        (self.folder / "conda/bin").mkdir(parents=True)
        program = self.scratch / "program"
        program.write_text('#!/bin/sh\necho "$1|${PATH%%:*}"\n')
        program.chmod(0o755)
        deps.place(program, self.scratch / "start", self.folder)
        self.assertEqual(output(self.scratch / "start", "a $b"), f"a $b|{self.folder}/conda/bin")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "it needs Debian's tools")
    def test_an_installed_copy_serves_once_the_checkout_is_gone_and_it_has_moved(self):
        libraries = self.folder / "apt/usr/lib"
        libraries.mkdir(parents=True)
        (libraries / "answer.1").write_text("42")
        (libraries / "answer").symlink_to(libraries / "answer.1")
        (libraries / "answer.a").touch()
        program = self.scratch / "program"
        program.write_text('#!/bin/sh\ncd "${LD_LIBRARY_PATH%%:*}" && echo * && cat answer\n')
        staged = self.scratch / "staged"
        (staged / "bin").mkdir(parents=True)
        with redirect_stdout(io.StringIO()):
            deps.install(program, staged / "bin/start", staged / "share/deps")

        shutil.rmtree(self.folder)
        program.unlink()
        staged.rename(self.scratch / "moved")
        (self.scratch / "link").symlink_to("moved/bin/start")
        self.assertEqual(output(self.scratch / "link"), "answer answer.1\n42")
