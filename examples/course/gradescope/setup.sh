#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
apt-get update
apt-get install -y gcc libc6-dev make libcmocka-dev libarchive-tools
make -C "${AUTOGRADER:-/autograder}/source" course-kit
