#!/bin/sh
# Puts the .level files of the public levels in a folder, with the link to $PUBLIC_LEVELS that they read through.
# Usage: link_public.sh FOLDER
set -eu
mkdir -p "$1"
cp tests/import/levels/*.level "$1"
target=$(cd "$PUBLIC_LEVELS" && pwd)
ln -sfn "$target" "$1/public"
