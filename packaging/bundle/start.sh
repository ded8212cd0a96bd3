#!/usr/bin/env bash
# Starts ShaderPixel from this folder, wherever it is.
here=$(dirname "$(readlink -f "$0")")

# The system's libraries come first. Its graphics driver shares many of them, and may need newer ones than ours.
system=/usr/lib/$(uname -m)-linux-gnu:/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib
export LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$system:$here/lib
export PATH=$PATH:$here/bin
export FONTCONFIG_FILE=$here/share/fonts.conf
exec -a "$0" "$here/bin/shaderpixel" "$@"
