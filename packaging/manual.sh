#!/bin/sh
# Prints the manual page. Its options come from the program's own --help. usage: manual.sh PROGRAM
set -eu
program=$1

# The lines of a command's help that describe an option, as tagged paragraphs.
options() { "$program" "$@" --help | sed -n 's/-/\\-/g; s/^  \(\\-[^ ]*\)\(\( [^ ][^ ]*\)*\)   *\(.*\)/.TP \\fB\1\\fR\2|\4/p'; }
paragraphs() { awk '{ sub(/^\.TP /, ".TP\n"); sub(/\|/, "\n"); print }'; }

cat <<EOF
.TH SHADERPIXEL 6 "" "$("$program" --version)"
.SH NAME
shaderpixel \- a museum whose works are shaders
.SH SYNOPSIS
.B shaderpixel
[\fBrender\fR|\fBpack\fR|\fBexport\fR|\fBcheck\fR|\fBlist\fR|\fBbench\fR] [\fIOPTION\fR...] [\fIPATH\fR...]
.br
.B shaderpixel new
.I KIND FILE
.SH DESCRIPTION
Without a command, it opens a hall to walk in first person.
WASD walks, the mouse looks, E inspects a work, T starts the tour, N arranges the show, H lists the other keys, and Ctrl+Q quits.
.PP
A \fIPATH\fR is a gallery file, a shader, a Shadertoy export, a picture, a video, a model, or a folder of them.
With none, it is the built-in gallery.
.SH OPTIONS
$(options | paragraphs)
.SH COMMANDS
Each takes those of the options above that concern it, and needs no display.
EOF
for command in render pack export check list bench new; do
    printf '.SS %s\n%s.\n' $command "$("$program" $command --help | sed 's/;.*//; q')"
    options $command | grep -vxF "$(options)" | paragraphs
done
cat <<'EOF'
.PP
\fIKIND\fR is solid, volume, glass, window, canvas or post.
.SH EXIT STATUS
0 on success, 1 for bad input or a failed job, and 2 for bad usage.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/shaderpixel/
The settings, and the values saved for each work.
.SH SEE ALSO
The whole manual is in \fIshare/doc/shaderpixel\fR, under the prefix where the program is installed.
EOF
