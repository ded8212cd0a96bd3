"""The table of all that the program and its tests need, with each package manager's names for it."""
import sys
from dataclasses import dataclass
from typing import Optional, Tuple, Union


@dataclass(frozen=True)
class Library:
    """It is present if pkg-config knows each word of `module`, or else if the compiler finds `header`.
    In that case it links `link`."""
    module: str
    header: str = ""
    link: str = ""
    define: str = ""  # for the code to know that it has a library which it can do without


@dataclass(frozen=True)
class Program:
    name: str


@dataclass(frozen=True)
class Font:
    pattern: str


@dataclass(frozen=True)
class Driver:
    """OpenGL, with and without a window. The packages bring Mesa's llvmpipe."""


@dataclass(frozen=True)
class Pin:
    """A commit of a library that needs no build of its own. `implementation` is compiled once, with the program."""
    url: str
    commit: str
    folders: Tuple[str, ...] = (".",)
    implementation: str = ""


@dataclass(frozen=True)
class Need:
    name: str
    probe: Union[Library, Program, Font, Driver]
    apt: str
    brew: str
    conda: str
    pin: Optional[Pin] = None
    optional: bool = False  # Where no package has it, the work goes on without it.


GLAD = Pin("https://github.com/Dav1dde/glad", "1ecd45775d96f35170458e6b148eb0708967e402")  # 0.1.36
STB = Pin("https://github.com/nothings/stb", "31c1ad37456438565541f4919958214b6e762fb4", (".",), """
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
""")
IMGUI = Pin("https://github.com/ocornut/imgui", "8936b58fe26e8c3da834b8f60b06511d537b4c63", (".", "backends"), """
#define IMGUI_IMPLEMENTATION
#include <misc/single_file/imgui_single_file.h>
#include <imgui_impl_opengl3.cpp>
#include <imgui_impl_sdl2.cpp>
""")  # 1.92.8
TOML = Pin("https://github.com/marzer/tomlplusplus", "30172438cee64926dc41fdd9c11fb3ba5b2ba9de", ("include",))  # 3.4.0
KISSFFT = Pin("https://github.com/mborgerding/kissfft", "7bce4153c6bc8aba2db0e889e576f9d00505cbe1")  # 131.2.0

RUN = [
    #    name, probe, apt, Homebrew, conda-forge
    Need("pkg-config", Program("pkg-config"), "pkgconf", "pkgconf", "pkg-config"),
    Need("glad", Program("glad"), "python3-glad", "", "glad", GLAD),
    Need("SDL2", Library("sdl2"), "libsdl2-dev", "sdl2", "sdl2"),
    Need("glm", Library("glm", "glm/glm.hpp"), "libglm-dev", "glm", "glm"),
    Need("assimp", Library("assimp"), "libassimp-dev", "assimp", "assimp zlib"),
    Need("stb", Library("stb"), "libstb-dev", "", "", STB),
    Need("imgui", Library("imgui", "imgui_impl_sdl2.h", "-limgui"), "libimgui-dev", "", "imgui", IMGUI),
    Need("toml++", Library("tomlplusplus", "toml++/toml.h"), "libtomlplusplus-dev", "tomlplusplus", "", TOML),
    Need("json", Library("nlohmann_json", "nlohmann/json.hpp"), "nlohmann-json3-dev", "nlohmann-json", "nlohmann_json"),
    Need("CLI11", Library("CLI11", "CLI/CLI.hpp"), "libcli11-dev", "cli11", "cli11"),
    Need("fmt", Library("fmt"), "libfmt-dev", "fmt", "fmt"),
    Need("fontconfig", Library("fontconfig"), "libfontconfig-dev", "fontconfig", "fontconfig expat zlib"),
    Need("Pango", Library("pangocairo >= 1.50"), "libpango1.0-dev", "pango", "pango glib expat zlib xorg-xorgproto"),
    Need("libexif", Library("libexif"), "libexif-dev", "libexif", "libexif"),
    Need("libpng", Library("libpng"), "libpng-dev", "libpng", "libpng zlib"),
    Need("libwebp", Library("libwebpdemux libwebp"), "libwebp-dev", "webp", "libwebp"),
    Need("TurboJPEG", Library("libturbojpeg"), "libturbojpeg0-dev", "jpeg-turbo", "libjpeg-turbo"),
    Need("Little CMS", Library("lcms2"), "liblcms2-dev", "little-cms2", "lcms2"),
    Need("zlib", Library("zlib", "zlib.h", "-lz"), "zlib1g-dev", "zlib", "zlib"),
    Need("OpenEXR", Library("OpenEXR"), "libopenexr-dev", "openexr", "openexr"),
    Need("kissfft", Library("kissfft-float"), "libkissfft-dev", "", "", KISSFFT),
    Need("Inter", Font("Inter[-.V]*"), "fonts-inter", "font-inter", "", optional=True),
]
# All that the player may link with. SDL2 only opens the context of the test that links the player alone.
PLAYER = [need for need in RUN if need.name in ("SDL2", "fmt", "kissfft")]
# The build uses this where it finds it. It is large, so only `make denoiser` fetches it.
DENOISER = [
    Need("Open Image Denoise",
         Library("OpenImageDenoise", "OpenImageDenoise/oidn.hpp", "-lOpenImageDenoise", "HAS_OPEN_IMAGE_DENOISE"),
         "", "open-image-denoise", "openimagedenoise"),
]
TEST = [
    Need("GoogleTest", Library("gmock"), "libgtest-dev libgmock-dev", "googletest", "gtest gmock"),
    Need("Xlib", Library("x11"), "libx11-dev", "libx11", "xorg-libx11 xorg-xorgproto"),
    Need("glslang", Program("glslangValidator"), "glslang-tools", "glslang", "glslang"),
    Need("ffmpeg", Program("ffmpeg"), "ffmpeg", "ffmpeg", "ffmpeg"),
    Need("parallel", Program("parallel"), "parallel", "parallel", "parallel"),
    Need("timeout", Program("timeout"), "coreutils", "coreutils", "coreutils"),
    Need("pgrep", Program("pgrep"), "procps", "", "procps-ng"),
    Need("admesh", Program("admesh"), "admesh", "admesh", "", optional=True),
    Need("DejaVu", Font("DejaVuSans.ttf"), "fonts-dejavu-core", "font-dejavu", "", optional=True),
]
# What `pack --web` runs.
WEB = [*(need for need in TEST if need.name == "glslang"),
       Need("SPIRV-Cross", Program("spirv-cross"), "spirv-cross", "spirv-cross", "")]
# These have a conda environment of their own, since Emscripten brings a compiler. Debian's is too old, and Debian has
# no geckodriver, through which the tests drive Firefox.
EMSCRIPTEN = ["emscripten=4.0.9", "geckodriver"]

if sys.platform == "linux":
    RUN += [Need("OpenGL", Driver(), "libgl1 libegl1 libgl1-mesa-dri", "", "libgl libegl mesalib mesa-llvmpipe")]
    # The tests of the window are skipped without these.
    TEST += [
        Need("Xvfb", Program("Xvfb"), "xvfb xauth", "", "", optional=True),
        Need("xdotool", Program("xdotool"), "xdotool", "", "xdotool", optional=True),
        Need("xclip", Program("xclip"), "xclip", "", "xclip", optional=True),
        Need("xwd", Program("xwd"), "x11-apps", "", "", optional=True),
        Need("setxkbmap", Program("setxkbmap"), "x11-xkb-utils", "", "", optional=True),
    ]
