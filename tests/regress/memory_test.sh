#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/common.sh"

# The ids alone come to 10 MB, and the lines to 15 MB.
seq -f '{"id": "%0100.0f", "input": "z", "expect": {"action": "wait"}}' 100000 >cases.jsonl
ulimit -d 10000
run 0 regress --jobs 1 cases.jsonl --report report.json --junit report.xml
has out '100000 passed, 0 failed'
