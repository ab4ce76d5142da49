"""A game's rules page, read from `resources/rules/` into blocks that any screen can lay out."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from dicepeer.files import bundled
from dicepeer.rules.text import Text

CONTEXT = "pages"
"""Under which each block is translated."""

_PART = re.compile(r"^\{([a-z]+)\}\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Heading:
    text: Text | str


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text | str


@dataclass(frozen=True, slots=True)
class Bullet:
    text: Text | str


@dataclass(frozen=True, slots=True)
class Row:
    """A row of a table."""

    cells: tuple[Text | str, ...]
    head: bool


Block: TypeAlias = Heading | Paragraph | Bullet | Row


def page_source(game_id: str) -> str:
    """Reads a game's rules page.

    A line such as `{house}` stands for a part that several pages share.
    """
    return _PART.sub(lambda part: _read(f"parts/{part[1]}"), _read(game_id))


def page_blocks(game_id: str) -> list[Block]:
    """Splits a game's rules page into blocks, without the title and without inline marks."""
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(page_source(game_id)))
    blocks: list[Block] = []
    for node in tree.children[1:]:
        match node.type:
            case "heading":
                blocks.append(Heading(_text(node)))
            case "bullet_list":
                blocks += [Bullet(_text(item)) for item in node.children]
            case "table":
                rows = [row for part in node.children for row in part.children]
                blocks += [Row(tuple(map(_text, r.children)), r is rows[0]) for r in rows]
            case _:
                blocks.append(Paragraph(_text(node)))
    return blocks


def _read(name: str) -> str:
    return bundled(f"resources/rules/{name}.md").read_text(encoding="utf-8")


def _text(node: SyntaxTreeNode) -> Text | str:
    """Figures and notation alone are the same in every language."""
    leaves = [leaf for leaf in node.walk() if not leaf.children]
    source = "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)
    prose = "".join(leaf.content for leaf in leaves if leaf.type == "text")
    return Text(CONTEXT, source) if any(map(str.isalpha, prose)) else source
