"""tutorial_test.py HEARKEN: follows docs/tutorial.md in an empty folder, as its reader would."""
import difflib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/tutorial.md"
ENVIRONMENT = {**os.environ, "PATH": f"{Path(sys.argv[1]).resolve().parent}{os.pathsep}{os.environ['PATH']}"}


def replay(session, folder):
    """The session as it would be with the commands' real output. Lines after a prompt are typed at it."""
    real = ""
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        typed = "".join(re.findall(r"^>>? (.*\n)", shown, re.MULTILINE))
        done = subprocess.run(["bash", "-c", command], input=typed, cwd=folder, env=ENVIRONMENT,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        real += f"$ {command}\n{done.stdout}"
    return real


def follow(page, folder):
    def step(block):
        info, body = block.groups()
        if info.startswith("jsonc "):
            (folder / info.removeprefix("jsonc ")).write_text(body, encoding="utf-8")
        return f"```{info}\n{replay(body, folder) if info == 'sh-session' else body}```"
    return re.sub(r"^```([^\n]+)\n(.*?)^```", step, page, flags=re.DOTALL | re.MULTILINE)


written = PAGE.read_text(encoding="utf-8")
with tempfile.TemporaryDirectory() as empty:
    followed = follow(written, Path(empty))
    assert (Path(empty) / "tests.jsonl").exists()
sys.stdout.writelines(difflib.unified_diff(written.splitlines(True), followed.splitlines(True)))
sys.exit(written != followed)
