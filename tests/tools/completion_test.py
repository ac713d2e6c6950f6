"""completion_test.py HEARKEN: Tab completes a word, whatever characters come before it."""
import os
import pty
import sys


def typed(keys):
    """All that `hearken parse` shows in answer to these keys and Enter."""
    child, terminal = pty.fork()
    if child == 0:
        os.execve(sys.argv[1], [sys.argv[1], "parse"], {**os.environ, "LC_ALL": "C.UTF-8", "TERM": "dumb"})

    def until_prompt():
        shown = b""
        while not shown.endswith((b"\n> ", b"\n>> ")):
            shown += os.read(terminal, 4096)
        return shown.decode()

    until_prompt()
    os.write(terminal, keys.encode() + b"\n")
    shown = until_prompt()
    os.close(terminal)
    os.waitpid(child, 0)
    return shown


for lead in "", "say “hi”. ", "say “café ☕”. n.":
    answer = typed(lead + "take lan\t")
    assert lead + "take lantern " in answer, answer
