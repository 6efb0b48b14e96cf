"""Weighs the first page, gzipped, with all that it names, and fails if it is over its budget."""

import gzip
import re
import sys
from pathlib import Path

STATIC = Path(__file__).resolve().parent.parent / "src" / "ofrenda" / "server" / "static"
BUDGET = 100_000

# Vite lists every script that the entry imports in the page; those loaded on demand it does not.
LINKS = {".html": r'(?:src|href)="\./([^"]+)"', ".css": r"""url\(["']?\./([^"')]+)"""}


def needed_by(path: Path) -> set[Path]:
    if path.suffix not in LINKS:
        return {path}
    names = re.findall(LINKS[path.suffix], path.read_text(encoding="utf-8"))
    return {path}.union(*(needed_by(path.parent / name) for name in names))


def main(static: Path) -> int:
    files = sorted(needed_by(static / "index.html"))
    sizes = {path: len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in files}
    for path, size in sizes.items():
        print(f"{size / 1000:6.1f} KB  {path.relative_to(static).as_posix()}")
    total = sum(sizes.values())
    print(f"{total / 1000:6.1f} KB  in all, of {BUDGET // 1000} KB allowed")
    if not any(path.suffix == ".js" for path in files):
        print("The page names no script, so this is not its true weight.")
        return 1
    return int(total > BUDGET)


if __name__ == "__main__":
    sys.exit(main(STATIC))
