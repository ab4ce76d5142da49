"""What Qt's `lupdate` finds in the source and the rules pages: all that a translator is given.

Run as a module, it brings the files in `resources/translations/` up to date, and compiles them.
"""

import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from dicepeer import games
from dicepeer.app.settings import LANGUAGES
from dicepeer.rules.pages import page_blocks
from dicepeer.rules.text import Text

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources/translations"
MISSES_PLURALS = PySide6.__version_info__ < (6, 12)
"""The Mac's `lupdate` does not see that a call in Python counts something."""


def qt_tool(name, *arguments):
    tool = Path(PySide6.__file__).with_name(name)
    subprocess.run([tool, "-silent", *arguments], cwd=ROOT, check=True)


def update(file, *flags):
    """`lupdate` reads no Markdown, so it is shown the pages' blocks as calls."""
    blocks = (block for game in games.IDS for block in page_blocks(game))
    parts = (part for b in blocks for part in (b.cells if hasattr(b, "cells") else [b.text]))
    calls = (
        f'translate("{text.context}", {json.dumps(text.source, ensure_ascii=False)})\n'
        for text in parts
        if isinstance(text, Text)
    )
    with tempfile.TemporaryDirectory() as folder:
        (pages := Path(folder, "pages.py")).write_text("".join(calls), encoding="utf-8")
        tidy = "-no-obsolete", "-locations", "none", "-sort-messages", "-source-language", "en"
        sources = "-extensions", "py,qml", "src", "ui", pages
        qt_tool(
            "lupdate", *tidy, "-disable-heuristic", "similartext", *flags, *sources, "-ts", file
        )


def messages(file):
    """Each message's element, by its context and source."""
    return {
        (context.findtext("name"), message.findtext("source")): message
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


@cache
def translation_source():
    """Each context and source, with whether it counts something."""
    with tempfile.TemporaryDirectory() as folder:
        update(file := Path(folder, "all.ts"))
        return {
            key: each.get("numerus") == "yes" or (MISSES_PLURALS and "%n" in key[1])
            for key, each in messages(file).items()
        }


if __name__ == "__main__":
    if MISSES_PLURALS:
        raise SystemExit("This needs PySide6 6.12, since an older one would lose the plurals.")
    for language in LANGUAGES:
        only = ["-pluralonly"] * (language == "en")
        update(FOLDER / f"{language}.ts", "-target-language", language, *only)
        qt_tool("lrelease", FOLDER / f"{language}.ts")
