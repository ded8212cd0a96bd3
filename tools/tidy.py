"""Runs clang-tidy once on several source files, so that their headers are parsed only once.

usage: tidy.py CLANG_TIDY JOINED FILE... -- FLAG...

Some checks look only at the main file, so the files are joined into JOINED and not included from it. The findings name
the original files and lines.
"""
import bisect
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import List, Tuple

# readability-duplicate-include forgets the includes that it has seen whenever a macro is undefined.
SEPARATOR = "#undef NEXT_FILE\n"


def join(files: List[str]) -> Tuple[str, List[int]]:
    """The text, and for each file the number of lines before its first."""
    text = ""
    offsets = []
    for file in files:
        offsets.append(text.count("\n"))
        text += Path(file).read_text(encoding="utf-8") + SEPARATOR
    return text, offsets


def with_original_places(findings: str, joined: str, files: List[str], offsets: List[int]) -> str:
    def original(match: "re.Match[str]") -> str:
        index = bisect.bisect_left(offsets, int(match[1])) - 1
        return f"{files[index]}:{int(match[1]) - offsets[index]}:"
    return re.sub(rf"^.*{re.escape(joined)}:(\d+):", original, findings, flags=re.MULTILINE)


def expanded(flag: str) -> List[str]:
    """clang-tidy does not read an @FILE itself."""
    return shlex.split(Path(flag[1:]).read_text(encoding="utf-8")) if flag.startswith("@") else [flag]


def main(tidy: str, joined: str, *words: str) -> int:
    files, flags = list(words[:words.index("--")]), words[words.index("--") + 1:]
    text, offsets = join(files)
    Path(joined).write_text(text, encoding="utf-8")
    command = [tidy, "--quiet", "--config-file=.clang-tidy", joined, "--", "-fno-caret-diagnostics"]
    result = subprocess.run(command + [word for flag in flags for word in expanded(flag)], stdout=subprocess.PIPE,
                            text=True, check=False)
    print(with_original_places(result.stdout, joined, files, offsets), end="")
    return result.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
