"""Gets what the build lacks, without root, and tells the Makefile where all of it is. needs.py has the table.

    deps.py fetch run|test|denoiser|web
                               installs what is missing, after one question
    deps.py flags run|test|player DIR
                               writes DIR/run.cflags, run.libs and run.cpp, or the same for the tests or the player
    deps.py glad DIR           generates the OpenGL loader
    deps.py place FILE NAME    makes the program FILE startable as NAME
    deps.py install FILE NAME DIR
                               the same, with a copy in DIR of the fetched things, so that NAME needs no checkout
    deps.py exec WORD...       runs a command among the fetched things
    deps.py emscripten WORD... runs one of Emscripten's
    deps.py headers DIR NAME...
                               links those headers, or their folders, into DIR

$DEPS is the folder that is filled, and $VIA chooses the package manager: apt, brew or conda. $FROM_GIT names
libraries that are to come from their pinned commits, though a package has them.
"""
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterable, List, Optional

from needs import DENOISER, EMSCRIPTEN, PLAYER, RUN, TEST, WEB, Need
from sources import MANAGERS, Conda, Manager, clone, write_script
from toolchain import Toolchain

DEPS = Path(os.environ.get("DEPS") or ".deps").absolute()


def names(needs: Iterable[Need]) -> str:
    return ", ".join(need.name for need in needs)


def missing(needs: List[Need]) -> List[Need]:
    toolchain = Toolchain(DEPS)
    return [need for need in needs if toolchain.find(need) is None and not (need.name == "glad" and os.getenv("GLAD"))]


def choose_manager(needs: List[Need]) -> Optional[Manager]:
    """The one that was asked for, or else the one that was used before, or else the first that is installed."""
    wanted = os.environ.get("VIA")
    managers = [kind(DEPS) for kind in MANAGERS if kind(DEPS).command and wanted in (None, "", kind.name)]
    if wanted and not managers:
        sys.exit(f"VIA={wanted} names no package manager of this machine. The choices are apt, brew and conda.")
    managers = [manager for manager in managers if any(map(manager.packages, needs))]
    used = [manager for manager in managers if manager.root.exists()]
    return next(iter(used + managers), None)


def fetch(needs: List[Need]) -> None:
    manager = choose_manager(needs)
    wanted = [need for need in missing(needs) if not need.optional or (manager and manager.packages(need))]
    if not wanted:
        return
    packaged = [need for need in wanted if need.name not in os.environ.get("FROM_GIT", "").split()]
    packages = [package for need in packaged for package in manager.packages(need)] if manager else []
    print(f"Missing: {names(wanted)}.", flush=True)
    if not manager and not all(need.pin for need in wanted):
        sys.exit("Install them, or a package manager that has them and needs no root: Homebrew, micromamba or conda.")
    plan = f"into {manager.destination()} with {manager.command}" if manager and packages else "with git"
    if sys.stdin.isatty() and input(f"Fetch them {plan}? [Y/n] ").strip().lower() not in ("", "y", "yes"):
        print("Nothing was fetched.")
        return
    print(f"Fetching them {plan}.", flush=True)
    DEPS.mkdir(parents=True, exist_ok=True)
    if manager and packages:
        manager.install(list(dict.fromkeys(packages)))
    for need in missing(wanted):
        if need.pin:
            print(f"Fetching {need.name} from {need.pin.url}.", flush=True)
            clone(DEPS, need)
    if lacking := [need for need in missing(wanted) if not need.optional]:
        sys.exit(f"No package has brought {names(lacking)} in a version that serves. With micromamba or conda "
                 "installed, add VIA=conda to the command.")


def fetch_emscripten() -> None:
    conda = Conda(DEPS / "web")
    if (conda.root / "bin/em++").exists():
        return
    if not conda.command:
        sys.exit("The web player is built with conda-forge's Emscripten. Install micromamba, which needs no root.")
    plan = f"Emscripten, 2 GB, into {conda.destination()} with {conda.command}"
    if sys.stdin.isatty() and input(f"Fetch {plan}? [Y/n] ").strip().lower() not in ("", "y", "yes"):
        sys.exit("Nothing was fetched.")
    print(f"Fetching {plan}.", flush=True)
    conda.install(EMSCRIPTEN)


def run_emscripten(words: List[str]) -> None:
    os.environ["PATH"] = f"{Conda(DEPS / 'web').root}/bin:{os.environ['PATH']}"
    os.execvp(words[0], words)


def link_headers(folder: Path, headers: List[str]) -> None:
    """The desktop's compiler says where it finds each."""
    flags = folder.parents[1] / "run.cflags"
    folder.mkdir(parents=True, exist_ok=True)
    for header in headers:
        link = folder / Path(header).parts[0]
        if link.exists():
            continue
        compiler = [*shlex.split(os.environ.get("CXX", "c++")), f"@{flags}", "-xc++", "-M", "-"]
        found = shlex.split((Toolchain(DEPS).ask(*compiler, stdin=f"#include <{header}>") or "").replace("\\\n", " "))
        file = next(name for name in found if name.endswith("/" + header))
        link.unlink(missing_ok=True)
        link.symlink_to(Path(file[:-len(header)]).absolute() / link.name)


def write_flags(needs: List[Need], stem: Path) -> None:
    """The compiler reads the first two files as @FILE. A file that would not change keeps its date."""
    toolchain = Toolchain(DEPS)
    libraries = [need for need in needs if need.name != "glad" and (need.pin or hasattr(need.probe, "module"))]
    found = [toolchain.find(need) for need in libraries]
    if lacking := [need for need, flags in zip(libraries, found) if flags is None and need not in DENOISER]:
        sys.exit(f"Missing: {names(lacking)}. `make {'test-deps' if needs is TEST else 'deps'}` fetches them.")
    every = [toolchain.common_flags(), *filter(None, found)]
    texts = {".cflags": shlex.join(dict.fromkeys(word for flags in every for word in flags.compile)),
             ".libs": shlex.join(word for flags in every for word in flags.link),
             ".cpp": "".join(flags.implementation for flags in every)}
    stem.parent.mkdir(parents=True, exist_ok=True)
    for suffix, text in texts.items():
        file = stem.with_suffix(suffix)
        if not file.exists() or file.read_text() != text + "\n":
            file.write_text(text + "\n")


def generate_loader(folder: Path) -> None:
    """glad 1 and 2 take other options and name their files differently. Both leave one source file, loader.c."""
    toolchain = Toolchain(DEPS)
    pinned = toolchain.pinned(next(need for need in RUN if need.name == "glad"))
    glad = ["env", f"PYTHONPATH={pinned}", sys.executable, "-m", "glad"] if pinned else ["glad"]
    glad = shlex.split(os.environ.get("GLAD", "")) or glad
    usage = toolchain.ask(*glad, "--help")
    if usage is None:
        sys.exit("Missing: glad. `make deps` fetches it.")
    first = ["--generator=c", "--no-loader", "--profile=core", "--api=gl=4.1"]
    options = first if "--generator" in usage else ["--api=gl:core=4.1", "c"]
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run([*glad, "--quiet", "--reproducible", "--extensions=", f"--out-path={folder}", *options],
                   check=True, env=toolchain.environment)
    next(folder.glob("src/*.c")).rename(folder / "loader.c")


def fillers(folder: Path) -> List[Manager]:
    """The package managers that have put something into the folder."""
    return [kind(folder) for kind in MANAGERS if kind(folder).root.exists()]


def place(program: Path, name: Path, folder: Path) -> None:
    """With fetched libraries in `folder`, the program goes beside them, and its name is a script that shows it where
    they are."""
    name.unlink(missing_ok=True)
    real = folder / program.name if fillers(folder) else name
    real.unlink(missing_ok=True)
    shutil.copyfile(program, real)
    real.chmod(0o755)
    if real != name:
        way = shlex.quote(os.path.relpath(folder.resolve(), name.parent.resolve()))
        write_script(name, f'#!/usr/bin/env bash\ndeps=$(dirname "$(readlink -f "$0")")/{way}\n'
                           f'{Toolchain(folder).exports()}exec -a "$0" "$deps"/{shlex.quote(real.name)} "$@"\n')


def install(program: Path, name: Path, folder: Path) -> None:
    for manager in fillers(DEPS):
        print(f"Copying the fetched libraries into {folder}.", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        manager.copy_into(folder)
    place(program, name, folder)


def main(command: str, *words: str) -> None:
    if command == "fetch":
        fetch({"run": RUN, "test": RUN + TEST, "denoiser": DENOISER, "web": WEB}[words[0]])
        if words[0] == "web":
            fetch_emscripten()
    elif command == "emscripten":
        run_emscripten(list(words))
    elif command == "headers":
        link_headers(Path(words[0]), list(words[1:]))
    elif command == "flags":
        write_flags({"run": RUN + DENOISER, "test": TEST, "player": PLAYER}[words[0]],  Path(words[1]) / words[0])
    elif command == "glad":
        generate_loader(Path(words[0]))
    elif command == "place":
        place(Path(words[0]), Path(words[1]), DEPS)
    elif command == "install":
        install(Path(words[0]), Path(words[1]), Path(words[2]).absolute())
    elif command == "exec":
        os.execvpe(words[0], words, Toolchain(DEPS).environment)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*(sys.argv[1:] or ["help"]))
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{failure.cmd[0]} has failed, for the reason above. The same command tries again.")
    except (KeyboardInterrupt, EOFError):
        sys.exit(1)
