"""Prints for scripts and for people."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from dicepeer.rules.letters import columns, padded


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Cells are printed as they are, never read as markup."""
    table = [[*heads], *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(columns, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(padded, row, widths)).rstrip())


@contextmanager
def progress(doing: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share that is done. Only a person is shown a bar."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=1)
        yield lambda share: bar.update(task, completed=share)


def print_standings(
    names: Sequence[str], scores: Sequence[int], places: Sequence[int | None] | None
) -> None:
    rows = zip(places or [None] * len(names), names, scores, strict=True)
    in_order = sorted(rows, key=lambda row: row[0] or 0)
    print_table(("Place", "Player", "Score"), [(place or "-", *rest) for place, *rest in in_order])
