#!/usr/bin/env python3
"""Keeps a game's rules as they are now, so that its records still open once the rules change.

It copies the game's package into a package `vN` within it, and raises the game's `rules_version`.

    keep_rules.py src/dicepeer/games/GAME
"""

import re
import sys
from pathlib import Path

VERSION = re.compile(r"(?<=rules_version=)[0-9]+")
KEPT = re.compile(r"v[0-9]+")


def keep_rules(package):
    """Gives the folder of the copy."""
    about = package / "__init__.py"
    source = about.read_text(encoding="utf-8")
    version = int(VERSION.search(source)[0])
    own_name = re.compile(rf"\bdicepeer\.games\.{package.name}\b")
    modules = [path.relative_to(package) for path in package.rglob("*.py")]
    (kept := package / f"v{version}").mkdir()
    for module in modules:
        if not KEPT.fullmatch(module.parts[0]):
            code = (package / module).read_text(encoding="utf-8")
            (kept / module).parent.mkdir(parents=True, exist_ok=True)
            (kept / module).write_text(own_name.sub(rf"\g<0>.{kept.name}", code), encoding="utf-8")
    about.write_text(VERSION.sub(str(version + 1), source), encoding="utf-8")
    return kept


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "game.py").is_file():
        sys.exit(__doc__)
    print(f"The present rules are kept in {keep_rules(Path(sys.argv[1]).resolve())}.")
