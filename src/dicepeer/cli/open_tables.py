"""`dicepeer tables`, and playing all of them at once for `resume --all`."""

import asyncio
import logging
from argparse import Namespace

from dicepeer.app.app import App
from dicepeer.app.friends import Friends
from dicepeer.app.resuming import state_as_stored
from dicepeer.app.table_summaries import summary_of
from dicepeer.bots.levels import Level
from dicepeer.career.history import Resumable
from dicepeer.cli import complain, keyboard
from dicepeer.cli.news import News
from dicepeer.cli.output import print_json, print_table
from dicepeer.cli.profile import open_profile
from dicepeer.cli.terminal import Terminal
from dicepeer.protocol.plaintext import plain
from dicepeer.rules.errors import Problem
from dicepeer.rules.notation import words_of
from dicepeer.rules.text import translate
from dicepeer.store.profile import Profile

_ID_SIZE = 4
_NO_SUCH = translate("cli", "No open table has the id “{words}”. `dicepeer tables` lists them.")
_SEVERAL = translate("cli", "The ids of several tables begin with “{words}”.")
_log = logging.getLogger(__name__)


def table_id(room: bytes) -> str:
    return room[:_ID_SIZE].hex()


def open_tables(profile: Profile) -> list[Resumable]:
    """Lists each room once, at its latest game."""
    return [*reversed({each.room: each for each in reversed(profile.history.resumable())}.values())]


def find_table(tables: list[Resumable], words: str) -> Resumable:
    """Finds a table by its id, or by the start of that. Raises `Problem`."""
    typed = "".join(words_of(words))
    match [each for each in tables if typed and each.room.hex().startswith(typed)]:
        case [table]:
            return table
        case others:
            raise Problem((_SEVERAL if others else _NO_SUCH).fill(words=plain(words, 40)))


def list_tables(wanted: Namespace) -> int:
    with open_profile(wanted) as profile:
        friends, tables = Friends(profile), open_tables(profile)
        rows = [(table_id(t.room), t.game, *_people(profile, friends, t)) for t in tables]
    if wanted.json:
        print_json(
            [dict(zip(("id", "game", "names", "waiting_for"), row, strict=True)) for row in rows]
        )
    elif rows:
        cells = [
            (id_, game, ", ".join(names), ", ".join(awaited)) for id_, game, names, awaited in rows
        ]
        print_table(("Id", "Game", "Players", "Waiting for"), cells)
    else:
        print("You have no open table.")
    return 0


def _people(profile: Profile, friends: Friends, table: Resumable) -> tuple[list[str], list[str]]:
    """Names everyone at a table, and those whom it waits for."""
    try:
        room = state_as_stored(profile, table)
    except Exception:
        _log.info("a table cannot be read", exc_info=True)
        complain(f"Table {table_id(table.room)} is damaged.")
        return [*table.others], []
    summary, match, own = summary_of(room, friends), room.match, str(room.name_of(room.key))
    assert summary is not None
    if not (match and summary.begun):
        return [own, *summary.names], [*summary.waiting_for]
    ours = summary.your_turn or (not room.correspondence and match.app in match.awaited)
    theirs = summary.waiting_for if match.awaited - {match.app} or not ours else ()
    return match.names, [*([own] if ours else []), *theirs]


async def play_all(app: App, auto: Level | None, *, as_json: bool) -> int:
    """Plays every open table to its end. One that cannot be opened leaves the others running."""
    tables, terminals, status = open_tables(app.profile), {}, 0
    for each in tables:
        try:
            table = app.tables.resume(each.room, each.match, auto)
        except Exception:
            _log.info("a table cannot be opened", exc_info=True)
            complain(f"Table {table_id(each.room)} is damaged, and is left as it is.")
            app.tables.correspondence.damaged.add(each.room)
            status = 1
        else:
            app.tables.correspondence.use(table, in_use=True)
            news = News(app, table, as_json=as_json, table_id=table_id(each.room))
            terminals[each.room] = Terminal(app, table, news, shares_keyboard=True)
    if not tables:
        complain("There is no unfinished table to resume.")
        return 1
    app.tables.correspondence.start()
    chosen = next(iter(terminals.values()), None)

    def take_line(text: str | None) -> None:
        nonlocal chosen
        match words_of(text or ""):
            case ["table", *words]:
                try:
                    chosen = terminals.get(find_table(tables, " ".join(words)).room)
                except Problem as problem:
                    chosen = None  # or the moves that follow would go to another table
                    complain(problem.reason)
            case _ if text is None:
                for terminal in terminals.values():
                    terminal.take_line(None)
            case _ if chosen and not chosen.table.state.stopped:
                chosen.take_line(text)
            case [_, *_]:
                complain("No open table is chosen, so that was not played. Type table ID.")

    keyboard.listen(take_line)
    return max([status, *await asyncio.gather(*(each.play(None) for each in terminals.values()))])
