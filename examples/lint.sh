#!/usr/bin/env bash
# Lints the Python and Node examples, and checks their types.
# By their Debian names, it needs flake8, mypy, eslint and node-typescript.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
flake8 --max-line-length 110 python ../tests/examples
mypy --strict --cache-dir /dev/null python
# Debian's eslint finds its own modules there, where another build of Node does not look.
NODE_PATH=/usr/share/nodejs eslint --format unix --ext .mjs node
tsc --project node
