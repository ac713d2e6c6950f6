"""links.py FOLDER: fails unless it has a manual, and each link there leads to something in the folder."""
import re
import sys
from pathlib import Path

folder = Path(sys.argv[1]).resolve()
prose = {page: re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")) for page in folder.rglob("*.md")}
links = [(page, link) for page in prose for link in re.findall(r"\]\(([^)#:\s]+)[#)]", prose[page])]
broken = [f"{page}: {link}" for page, link in links
          if not (page.parent / link).exists() or folder not in (page.parent / link).resolve().parents]
sys.exit("\n".join(broken) or (None if links else f"{folder} has no manual"))
