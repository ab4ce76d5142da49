#!/usr/bin/env python3
"""Keeps a game's rules as they are now, so that its records still open once the rules change.

It copies the game's package into a package `vN` within it, and raises the game's `rules_version`.
A house game and its match share their rules, so both are kept if either is named.

    keep_rules.py src/dicepeer/games/GAME
"""

import re
import sys
from pathlib import Path

VERSION = re.compile(r"(?<=rules_version=)[0-9]+")
KEPT = re.compile(r"v[0-9]+")


def keep_rules(package):
    """Gives the folders of the copies."""
    house = package.with_name(package.name.removesuffix("_match"))
    kin = [each for each in (house, house.with_name(f"{house.name}_match")) if each.is_dir()]
    versions = {each.name: int(VERSION.search(_read(each / "__init__.py"))[0]) for each in kin}
    return [_keep(each, versions) for each in kin]


def _keep(package, versions):
    names = re.compile(rf"\bdicepeer\.games\.({'|'.join(versions)})\b")
    version, about = versions[package.name], package / "__init__.py"
    modules = [path.relative_to(package) for path in package.rglob("*.py")]
    (kept := package / f"v{version}").mkdir()
    for module in modules:
        if not KEPT.fullmatch(module.parts[0]):
            code = names.sub(lambda it: f"{it[0]}.v{versions[it[1]]}", _read(package / module))
            (kept / module).parent.mkdir(parents=True, exist_ok=True)
            (kept / module).write_text(code, encoding="utf-8")
    about.write_text(VERSION.sub(str(version + 1), _read(about)), encoding="utf-8")
    return kept


def _read(path):
    return path.read_text(encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "game.py").is_file():
        sys.exit(__doc__)
    for folder in keep_rules(Path(sys.argv[1]).resolve()):
        print(f"The present rules are kept in {folder}.")
