#!/bin/sh
# Prints C source that holds FILE as a string: web/page.css becomes embedded_web_page_css.
set -eu

name=$(printf '%s' "$1" | tr -c 'A-Za-z0-9' '_')
echo "const char embedded_${name}[] = {"
od -An -v -to1 "$1" | sed "s/ *\([0-7][0-7]*\)/'\\\\\1',/g"
echo "0};"
