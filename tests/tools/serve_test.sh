#!/usr/bin/env bash
# shellcheck source=tests/tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

wait_result='{"kind":"command","action":"wait","verb":"wait","understood":"wait"}'

# Every request gets one line, and none ends the server.
{
  printf '\xef\xbb\xbf{"input": "wait"}\r\n\r\n'
  printf '{"id": 1, "inptu": "wait"}\n'
  printf '{"input": "%09000d"}\n' 0
  printf '{"id": [[[1]]]}\n'
  printf '{"input": "caf\xe9"}\n'
  printf '{"input": "wait"}'
} >requests
run 0 serve --max-bytes 100 --max-depth 3 <requests
is out "$wait_result" \
  '{"id":1,"kind":"bad_request","message":"request: unknown key \"inptu\"; did you mean \"input\"?"}' \
  '{"kind":"bad_request","message":"request: larger than the limit of 100 bytes"}' \
  '{"kind":"bad_request","message":"request: nested deeper than the limit of 3 levels"}' \
  '{"kind":"bad_request","message":"request: line 1: not UTF-8 text"}' \
  "$wait_result"

# A result comes while the input is still open. The timeout only keeps a fault from hanging the tests.
mkfifo to from
"$hearken" serve <to >from &
exec 3>to 4<from
echo '{"input": "wait"}' >&3
read -r -t 60 reply <&4
exec 3>&-
wait $!
[[ $reply == "$wait_result" ]] || fail "unexpected reply: $reply"

echo '{"actions": {"enchant": ["frotz"]}}' >magic.json
run 0 serve --lexicon magic.json <<<'{"input": "frotz"}'
has out '"action":"enchant"'
run 2 serve --lexicon absent.json </dev/null
is err 'hearken: absent.json: cannot be read: No such file or directory'
