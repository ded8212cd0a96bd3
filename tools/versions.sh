#!/bin/sh
# Builds and tests with the oldest and the newest versions that are supported, from conda-forge. It needs micromamba.
# usage: versions.sh [oldest] [newest] [libc++]
set -eu
cd "$(dirname "$0")/.."

# usage: create SET PACKAGE...
create() {
    build=build-$1
    prefix=$PWD/$build/deps/conda
    shift
    [ -d "$prefix" ] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge \
        pkg-config glm nlohmann_json cli11 glib xorg-xorgproto "$@"
    # Without this, fetching a library that the set lacks would bring the others up to date.
    printf '%s\n' "$@" | sed -n 's/=\(.*\)/ \1.*/p' >"$prefix/conda-meta/pinned"
}

# These compilers see none of the system's headers. The table brings what a set does not name.
# usage: build_with C++ C TARGET
build_with() {
    ${MAKE:-make} "$3" VIA=conda WERROR=-Werror BUILD="$build" DEPS="$build/deps" NAME="$build/start" \
        CXX="$prefix/bin/$1" CC="$prefix/bin/$2" MESA_SHADER_CACHE_DIR="$PWD/$build/shader-cache"
}

# conda-forge builds its Mesa, and its old SDL, without Wayland.
export WITHOUT_TESTS='Wayland.*'

[ $# -gt 0 ] || set -- oldest newest libc++
for set in "$@"; do
    case $set in
        oldest) # Ubuntu 22.04's versions, or their nearest neighbours
            create oldest gxx=11 sdl2=2.0.22 glad glm=0.9.9.8 assimp=5.2.3 nlohmann_json=3.10.5 cli11=2.3.1 fmt=8.1.1 \
                pango=1.50.6 gtest=1.11 gmock=1.11 openexr=2.5 ffmpeg=4.4 python=3.10 libexif
            # conda-forge's imgui needs a newer SDL.
            FROM_GIT=imgui build_with g++ gcc test ;;
        newest)
            create newest gxx=16 sdl2 assimp fmt imgui pango gtest gmock ffmpeg glslang openimagedenoise \
                libgl libegl mesalib mesa-llvmpipe
            build_with g++ gcc test ;;
        libc++) # It only compiles: the C++ libraries of Linux packages link with libstdc++ alone.
            create libc++ clangxx libcxx-devel
            CXXFLAGS=-O0 build_with 'clang++ -stdlib=libc++' clang objects ;;
        *) echo "usage: versions.sh [oldest] [newest] [libc++]" >&2; exit 2 ;;
    esac
done
