"""Where missing things come from: the package manager that the user has, and git. All but Homebrew fill one folder."""
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Dict, List, Optional, Sequence, Union

from needs import Need

Variables = Dict[str, List[Path]]


def run(*words: Union[str, Path], quiet: bool = False) -> None:
    subprocess.run(words, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL if quiet else None)


def output(*words: Union[str, Path]) -> str:
    return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True).stdout.strip()


def write_script(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)
    file.write_text(text)
    file.chmod(0o755)


class Manager:
    name = ""
    commands: Sequence[str] = ()

    def __init__(self, deps: Path) -> None:
        self.root = deps / self.name
        self.command = next((command for command in self.commands if shutil.which(command)), "")

    def packages(self, need: Need) -> List[str]:
        return str(getattr(need, self.name)).split()

    def destination(self) -> str:
        return os.path.relpath(self.root)

    def install(self, packages: List[str]) -> None:
        raise NotImplementedError

    def copy_into(self, deps: Path) -> None:
        """Makes a copy of `root` that serves programs from the other folder."""
        raise NotImplementedError

    def prefix(self) -> Optional[Path]:
        """The folder of what it has installed, unless that is the system's own."""
        return self.root if self.root.exists() else None

    def header_folders(self, prefix: Path) -> List[Path]:
        return [prefix / "include"]

    def library_folders(self, prefix: Path) -> List[Path]:
        return [prefix / "lib"]

    def variables(self, prefix: Path) -> Variables:
        """Search paths that programs need, to run with what it has installed."""
        return {"PATH": [prefix / "bin"],
                "PKG_CONFIG_PATH": [prefix / "lib/pkgconfig", prefix / "share/pkgconfig"],
                "__EGL_VENDOR_LIBRARY_DIRS": [prefix / "share/glvnd/egl_vendor.d"]}


class Apt(Manager):
    """Root installs as usual. Anyone else downloads the same packages, and unpacks them."""
    name = "apt"
    commands = ("apt-get",)

    def destination(self) -> str:
        return "the system" if os.geteuid() == 0 else super().destination()

    def install(self, packages: List[str]) -> None:
        state = self.root.with_name("apt-state")
        options = ["-qq"]
        if os.geteuid() != 0:
            for folder in ("lists", "archives"):
                (state / folder / "partial").mkdir(parents=True, exist_ok=True)
            options += [f"-oDir::State::lists={state}/lists", f"-oDir::Cache={state}", "-oDebug::NoLocking=1"]
        # One unreachable source fails the update, though the others may hold all that is needed.
        subprocess.run(["apt-get", *options, "update"], stdin=subprocess.DEVNULL)
        offered = [package for package in packages if output("apt-cache", *options, "show", package)]
        install = ["apt-get", *options, "install", "-y", "--no-install-recommends", *offered]
        if os.geteuid() == 0:
            run("env", "DEBIAN_FRONTEND=noninteractive", *install)
            return
        run(*install, "--download-only")
        self.unpack(sorted(state.glob("archives/*.deb")))
        shutil.rmtree(state)

    def unpack(self, archives: List[Path]) -> None:
        states = output("dpkg-query", "-W", "-f", "${Package}:${Architecture}=${db:Status-Status}\n").split()
        self.root.mkdir(exist_ok=True)
        for archive in archives:
            package, _, architecture = archive.stem.split("_")
            # An upgrade is left out: a second C library would not run with the system's loader.
            if f"{package}:{architecture}=installed" not in states:
                run("dpkg", "-x", archive, self.root)
        for file in list(self.root.rglob("*")):
            if file.is_symlink():
                self.mend_link(file)
            elif file.suffix == ".pc":
                file.write_text(re.sub(r"(=|-I|-L)/usr\b", r"\1${pcfiledir}/" + os.path.relpath(
                    self.root / "usr", file.parent), file.read_text()))
        self.relocate_fonts()
        self.relocate_x_server()

    def mend_link(self, link: Path) -> None:
        """Points a link at its target among the unpacked files, or else at the system's."""
        target = Path(os.path.normpath(link.parent / os.readlink(link)))
        target = target.relative_to(self.root if self.root in target.parents else "/")
        link.unlink()
        link.symlink_to((self.root if os.path.lexists(self.root / target) else Path("/")) / target)

    def relocate_fonts(self) -> None:
        (self.root / "fonts.conf").write_text("""<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>monospace</family><default><family>DejaVu Sans Mono</family></default></alias>
</fontconfig>
""")

    def relocate_x_server(self) -> None:
        """Xvfb runs xkbcomp from a folder that is compiled into it. With that name emptied, it searches the PATH."""
        server, keyboards = self.root / "usr/bin/Xvfb", self.root / "usr/share/X11/xkb"
        if server.exists():
            server.write_bytes(server.read_bytes().replace(b"\0/usr/bin\0", b"\0\0usr/bin\0"))
        for name, option in (("Xvfb", "-xkbdir"), ("setxkbmap", "-I")):
            program = self.root / "usr/bin" / name
            if program.exists() and keyboards.exists():
                words = shlex.join([str(program), option, str(keyboards)])
                write_script(self.root / "wrappers" / name, f'#!/bin/sh\nexec {words} "$@"\n')

    def copy_into(self, deps: Path) -> None:
        copy = deps / self.name
        run("cp", "-Rd", self.root, copy)  # It keeps hard links, which Mesa's dozen drivers are.
        shutil.rmtree(copy / "usr/include", ignore_errors=True)
        for file in list(copy.rglob("*")):
            if file.suffix == ".a":
                file.unlink()
            elif file.is_symlink() and self.root in (target := Path(os.readlink(file))).parents:
                file.unlink()
                file.symlink_to(os.path.relpath(copy / target.relative_to(self.root), file.parent))

    def header_folders(self, prefix: Path) -> List[Path]:
        return [prefix / "usr/include", *prefix.glob("usr/include/*-linux-gnu*")]

    def library_folders(self, prefix: Path) -> List[Path]:
        patterns = ["usr/lib", "lib/*-linux-gnu*", "usr/lib/*-linux-gnu*"]
        patterns += [f"usr/lib/*-linux-gnu*/{private}" for private in ("pulseaudio", "blas", "lapack")]
        return [folder for pattern in patterns for folder in prefix.glob(pattern)]

    def variables(self, prefix: Path) -> Variables:
        usr = prefix / "usr"
        return {"PATH": [prefix / "wrappers", usr / "bin", prefix / "bin"],
                "PKG_CONFIG_PATH": [folder / "pkgconfig" for folder in [*self.library_folders(prefix), usr / "share"]],
                "PYTHONPATH": [usr / "lib/python3/dist-packages"],
                "LD_LIBRARY_PATH": self.library_folders(prefix),
                "LIBGL_DRIVERS_PATH": list(usr.glob("lib/*/dri")),
                "__EGL_VENDOR_LIBRARY_DIRS": [usr / "share/glvnd/egl_vendor.d"],
                "XLOCALEDIR": [usr / "share/X11/locale"],
                "FONTCONFIG_FILE": [prefix / "fonts.conf"]}


class Homebrew(Manager):
    name = "brew"
    commands = ("brew",) if sys.platform == "darwin" else ()

    def destination(self) -> str:
        return str(self.prefix())

    def install(self, packages: List[str]) -> None:
        run(self.command, "install", *packages)

    def prefix(self) -> Optional[Path]:
        return Path(output(self.command, "--prefix")) if self.command else None


class Conda(Manager):
    name = "conda"
    commands = ("micromamba", "mamba", "conda")

    def install(self, packages: List[str]) -> None:
        verb = "install" if (self.root / "conda-meta").exists() else "create"
        run(self.command, verb, "-q", "-y", "-p", self.root, "--override-channels", "-c", "conda-forge", *packages)

    def copy_into(self, deps: Path) -> None:
        """A package's files have their folder written into them, so the same packages are installed there afresh."""
        if not self.command:
            sys.exit(f"{self.destination()} is copied with micromamba, mamba or conda, and none is on the PATH.")
        urls = [json.loads(file.read_bytes())["url"] for file in self.root.glob("conda-meta/*.json")]
        listing = deps / "conda-packages.txt"
        listing.write_text("\n".join(["@EXPLICIT", *urls]))
        Conda(deps).install(["--file", str(listing)])


MANAGERS = (Apt, Homebrew, Conda)


def pinned_folder(deps: Path, need: Need) -> Optional[Path]:
    return deps / "git" / f"{need.name}-{need.pin.commit[:8]}" if need.pin else None


def clone(deps: Path, need: Need) -> None:
    """The folder gets its name only when it is whole."""
    folder = pinned_folder(deps, need)
    assert need.pin and folder
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    run("git", "init", "-q", draft)
    run("git", "-C", draft, "fetch", "-q", "--depth=1", need.pin.url, need.pin.commit)
    run("git", "-C", draft, "checkout", "-q", "FETCH_HEAD")
    draft.rename(folder)
