"""What this machine has, with all that was fetched for it: whether a need is met, and with which compiler flags."""
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Dict, List, NamedTuple, Optional

from needs import Font, Library, Need, Program
from sources import MANAGERS, pinned_folder

FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts", "/Library/Fonts",
                "~/Library/Fonts")
# These variables replace a library's own search path, so its usual folders must follow ours.
USUAL_FOLDERS = {"__EGL_VENDOR_LIBRARY_DIRS": "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d"}
PROGRAMS_FOLDER = "@loader_path" if sys.platform == "darwin" else "$ORIGIN"
LOAD_DRIVER = "import ctypes, sys; [ctypes.CDLL(name) for name in sys.argv[1:]]"


class Flags(NamedTuple):
    compile: List[str] = []
    link: List[str] = []
    implementation: str = ""


def words_in(text: str) -> List[str]:
    """pkg-config escapes each byte of an accented letter, so the letters are decoded again once those are joined."""
    return [os.fsdecode(os.fsencode(word)) for word in shlex.split(text)]


class Toolchain:
    def __init__(self, deps: Path) -> None:
        self.deps = deps
        self.paths: Dict[str, str] = {}
        self.headers: List[Path] = []
        self.libraries: List[Path] = []
        for manager in (kind(deps) for kind in MANAGERS):
            prefix = manager.prefix()
            if prefix is None:
                continue
            self.headers += manager.header_folders(prefix)
            self.libraries += manager.library_folders(prefix)
            for name, folders in manager.variables(prefix).items():
                for folder in filter(Path.exists, folders):
                    self.paths[name] = f"{self.paths[name]}:{folder}" if name in self.paths else str(folder)
        self.environment = dict(os.environ)
        for name, ours in self.paths.items():
            others = os.environ.get(name, USUAL_FOLDERS.get(name)) if self.is_list(name) else None
            self.environment[name] = f"{ours}:{others}" if others else ours

    @staticmethod
    def is_list(variable: str) -> bool:
        return variable.endswith(("PATH", "DIRS"))

    def exports(self) -> str:
        """The same environment, as lines of a shell script in which $deps names the folder of fetched things."""
        lines = ""
        for name, folders in self.paths.items():
            ours = '"$deps"'.join(part and shlex.quote(part) for part in folders.split(str(self.deps)))
            others = f'":${{{name}-{USUAL_FOLDERS[name]}}}"' if name in USUAL_FOLDERS else f'"${{{name}:+:${name}}}"'
            lines += f"export {name}={ours}{others if self.is_list(name) else ''}\n"
        return lines

    def ask(self, *words: str, stdin: str = "") -> Optional[str]:
        """What a program prints, or None if it fails or is missing."""
        try:
            result = subprocess.run(words, input=stdin.encode(), capture_output=True, env=self.environment)
        except FileNotFoundError:
            return None
        return os.fsdecode(result.stdout) if result.returncode == 0 else None

    def common_flags(self) -> Flags:
        """A program looks for fetched libraries beside itself first, so an installed copy uses its own."""
        link = [f"-Wl,-rpath,{PROGRAMS_FOLDER}/{folder.relative_to(self.deps)}"
                for folder in self.libraries if self.deps in folder.parents]
        link += [flag for folder in self.libraries for flag in (f"-L{folder}", f"-Wl,-rpath,{folder}")]
        return Flags([f"-isystem{folder}" for folder in self.headers], link)

    def pinned(self, need: Need) -> Optional[Path]:
        folder = pinned_folder(self.deps, need)
        return folder if folder and folder.exists() else None

    def find(self, need: Need) -> Optional[Flags]:
        """None if the need is not met."""
        folder, probe = self.pinned(need), need.probe
        if folder and need.pin:
            return Flags([f"-isystem{folder / part}" for part in need.pin.folders], [], need.pin.implementation)
        if isinstance(probe, Library):
            flags = self.find_library(probe)
            return flags._replace(compile=[*flags.compile, f"-D{probe.define}"]) if flags and probe.define else flags
        if isinstance(probe, Program):
            found = shutil.which(probe.name, path=self.environment["PATH"]) is not None
        elif isinstance(probe, Font):
            folders = [*(Path(name).expanduser() for name in FONT_FOLDERS), *self.deps.glob("*/usr/share/fonts")]
            found = any(any(folder.rglob(probe.pattern)) for folder in folders)
        else:
            found = any(self.loads("libGL.so.1", "libEGL.so.1", f"libGLX_{vendor}.so.0", f"libEGL_{vendor}.so.0")
                        for vendor in ("mesa", "nvidia"))
        return Flags() if found else None

    def loads(self, *names: str) -> bool:
        files = [next((str(folder / name) for folder in self.libraries if (folder / name).exists()), name)
                 for name in names]
        return self.ask(sys.executable, "-c", LOAD_DRIVER, *files) is not None

    def find_library(self, library: Library) -> Optional[Flags]:
        compile_flags = self.ask("pkg-config", "--cflags", library.module)
        if compile_flags is not None:
            # As system headers, their warnings are not ours.
            words = ["-isystem" + word[2:] if word.startswith("-I") else word for word in words_in(compile_flags)]
            return Flags(words, words_in(self.ask("pkg-config", "--libs", library.module) or ""))
        question = f"#if !__has_include(<{library.header}>)\n#error\n#endif\n"
        preprocessor = [*shlex.split(os.environ.get("CXX", "c++")), *self.common_flags().compile, "-xc++", "-E", "-"]
        if library.header and self.ask(*preprocessor, stdin=question) is not None:
            return Flags([], library.link.split())
        return None
