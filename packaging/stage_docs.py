"""stage_docs.py FOLDER NAME...

Copies the manual's named files and folders to FOLDER. A link to anything that is not among them becomes
plain text, so that an installed manual never points into a source tree.
"""
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FENCE_OR_LINK = re.compile(r"^ *```.*?^ *```|(!?)\[([^\]]+)\]\(([^)#:\s]+)(?:#[^)]*)?\)", re.M | re.S)


def unlink_missing(page: Path) -> None:
    def kept(match: "re.Match[str]") -> str:
        is_image, text, target = match.groups()
        if target is None or (page.parent / target).exists():
            return match[0]
        return "" if is_image else text

    page.write_bytes(FENCE_OR_LINK.sub(kept, page.read_text(encoding="utf-8")).encode())


def stage(folder: Path, names: list[str]) -> None:
    for name in names:
        for source in ROOT.glob(name):
            target = folder / source.relative_to(ROOT)
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, target, dirs_exist_ok=True,
                                ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules"))
            else:
                shutil.copy(source, target)
    for page in folder.rglob("*.md"):
        unlink_missing(page)


if __name__ == "__main__":
    stage(Path(sys.argv[1]), sys.argv[2:])
