"""links.py FOLDER [PAGE...]

Fails unless each link of the pages leads to something in the folder, and each anchor to a heading.
By default the pages are all that the folder has.
"""
import re
import sys
from pathlib import Path


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path if path else page).resolve()
    return target.exists() and folder in target.parents and (not anchor or anchor in anchors(target))


folder = Path(sys.argv[1]).resolve()
pages = [Path(name) for name in sys.argv[2:]] or folder.rglob("*.md")
links = [(page, link) for page in pages for link in re.findall(r"\]\(([^):\s]+)\)", prose(page))]
broken = [f"{page}: {link}" for page, link in links if not resolves(page, link)]
sys.exit("\n".join(broken) or (None if links else f"{folder} has no manual"))
