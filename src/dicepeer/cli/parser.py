"""The command line. Scripts rely on these names and flags, so none may change or go."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from dicepeer import __version__

COMMANDS = {
    "games": ("catalogue", "list_games", "list the games"),
    "rules": ("catalogue", "show_rules", "print a game's rules"),
    "host": ("tables", "host", "open a table, and play it here"),
    "join": ("tables", "join", "join a table by its code or on the LAN, and play it here"),
    "resume": ("tables", "resume", "go on with the latest unfinished table"),
    "tables": ("open_tables", "list_tables", "list your open tables, and whom each waits for"),
    "peers": ("tables", "peers", "list who is on the LAN"),
    "friends": ("friends", "friends", "list your friends, or add, remove or block one"),
    "verify": ("verify", "verify", "audit a record"),
    "replay": ("verify", "replay", "print a record as a script for the referee"),
    "referee": ("referee", "referee", "apply a game's rules to a script"),
    "simulate": ("simulate", "simulate", "play bots against each other"),
    "hint": ("coach", "hint", "rank the moves that are due at the end of a script"),
    "review": ("coach", "review", "tell luck from mistakes in a record"),
    "export": ("verify", "export", "print a record in the format of another program"),
    "profile": ("profile", "show_profile", "show who you are, your coins and your XP"),
    "dice": ("profile", "show_dice", "compare the dice of your games with fair ones"),
    "backup": ("profile", "back_up", "save your profile as one file"),
    "restore": ("profile", "restore", "take up a backup, and keep the profile that was here"),
    "doctor": ("doctor", "doctor", "check the display and the network, and say what to fix"),
}
"""Each command's module, its function, and its line of help."""

_SHORTEST_INVITE = 18
_WHO_HELP = "a key, a friend code, or a name that you know"
_PROFILE_HELP = "use a separate profile, as a second player on this computer"


def _first_word(arguments: Sequence[str]) -> int | None:
    """Finds where the command, or the file to open, stands."""
    after = zip(["", *arguments], arguments, strict=False)
    words = (i for i, (flag, word) in enumerate(after) if flag != "--profile" and word[:1] != "-")
    return next(words, None)


def names_a_command(arguments: Sequence[str]) -> bool:
    """Says whether the arguments are for the command line.

    Other words are for the window if they look like a file or an invite, or else a mistake.
    """
    if (index := _first_word(arguments)) is None:
        return bool({"-h", "--help"} & {*arguments})
    word = arguments[index]
    invite = sum(map(str.isalnum, "".join(arguments[index:]))) >= _SHORTEST_INVITE
    return word in COMMANDS or not (invite or Path(word).suffix or os.path.lexists(word))


def for_window() -> ArgumentParser:
    parser = _top()
    parser.add_argument("words", nargs="*", metavar="CODE or FILE", help="an invite or a record")
    parser.add_argument("--tray", action="store_true", help="start in the tray, with no window")
    return parser


def read_command(arguments: Sequence[str]) -> Namespace:
    """Flags may stand between a command's words, which a subparser by itself does not allow."""
    top, commands = _for_commands()
    index = _first_word(arguments)
    if index is None or arguments[index] not in commands:
        return top.parse_args(arguments)  # which prints the help or the mistake, and exits
    rest = [*arguments[:index], *arguments[index + 1 :]]
    return commands[arguments[index]].parse_intermixed_args(rest)


def _for_commands() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = _top()
    subparsers = parser.add_subparsers(
        required=True, metavar="COMMAND", title="commands", prog="dicepeer"
    )
    commands = {}
    for name, (module, function, summary) in COMMANDS.items():
        command = commands[name] = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=(module, function))
        command.add_argument("--profile", metavar="NAME", help=_PROFILE_HELP)
        command.add_argument("--json", action="store_true", help="print JSON, for scripts")
    for name in ("rules", "host", "referee", "hint", "simulate"):
        commands[name].add_argument("game", type=str.lower, metavar="GAME")
    for name in ("host", "referee", "hint", "simulate"):
        _add_table(commands[name], with_bots=name in ("host", "simulate"))
    for name in ("host", "join", "resume"):
        _add_playing(commands[name])
    for name in ("host", "join", "resume", "doctor"):
        commands[name].add_argument("--relay", metavar="URL|none", help="in place of the setting")
    _add_ways_in(commands["host"], commands["join"])
    commands["resume"].add_argument("--table", metavar="ID", help="as `tables` lists it")
    commands["resume"].add_argument("--all", action="store_true", help="run every open table")
    commands["host"].add_argument(
        "--correspondence", action="store_true", help="play with no hurry, over days"
    )
    commands["friends"].add_argument(
        "action", nargs="?", type=str.lower, choices=("add", "remove", "block", "code")
    )
    commands["friends"].add_argument("who", nargs="*", metavar="WHO", help=_WHO_HELP)
    for name in ("verify", "replay", "review", "export", "backup", "restore"):
        commands[name].add_argument("file", type=Path, metavar="FILE")
    for name in ("referee", "hint"):
        _add_script(commands[name])
    commands["host"].add_argument("--hints", action="store_true", help="allow hints in the app")
    commands["host"].add_argument("--free", action="store_true", help="play for chips, not coins")
    commands["profile"].add_argument("--top-up", action="store_true", help="refill a low wallet")
    commands["simulate"].add_argument("--games", type=_count, default=100, metavar="N")
    commands["simulate"].add_argument("--seed", type=int, metavar="N", help="repeat a run exactly")
    commands["simulate"].add_argument(
        "--effort", type=_effort, default=1, metavar="F", help="scales an expert's work; 1 is usual"
    )
    return parser, commands


def _top() -> ArgumentParser:
    parser = ArgumentParser(
        prog="dicepeer",
        usage="dicepeer [--profile NAME] [--tray | CODE | FILE | COMMAND ...]",
        description="Dice games among friends. With no command, it opens the app.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"dicepeer {__version__}")
    parser.add_argument("--profile", metavar="NAME", help=_PROFILE_HELP)
    return parser


def _add_table(command: ArgumentParser, *, with_bots: bool) -> None:
    command.add_argument("--seats", type=_count, metavar="N", help="all seats, bots included")
    command.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    if with_bots:
        command.add_argument(
            "--bots", metavar="N|LEVEL,LEVEL", help="random, easy, normal or expert"
        )


def _add_script(command: ArgumentParser) -> None:
    command.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="the script (default: standard input)"
    )
    command.add_argument(
        "--stakes", type=_counts, default=(), metavar="N,N", help="what each brings to the house"
    )


def _add_playing(command: ArgumentParser) -> None:
    command.add_argument("--name", help="your name at this table")
    command.add_argument("--record", type=Path, metavar="FILE", help="write the record here")
    command.add_argument("--auto", metavar="LEVEL", help="let a bot play your seat")
    command.add_argument("--stay", action="store_true", help="stay with the group after a game")


def _add_ways_in(host: ArgumentParser, join: ArgumentParser) -> None:
    host.add_argument("--invite", action="store_true", help="also make a code and a link")
    host.add_argument("--private", action="store_true", help="do so, and leave the table unlisted")
    host.add_argument(
        "--time-limit", type=_count, default=0, metavar="SECONDS", help="for each move"
    )
    host.add_argument(
        "--friend", action="append", default=[], metavar="WHO", help="invite them, in private"
    )
    join.add_argument("--friend", metavar="WHO", help="take the seat that they hold for you")
    join.add_argument("words", nargs="*", metavar="CODE", help="a short code or a link")
    join.add_argument("--lan", action="store_true", help="look on the LAN for up to ten seconds")
    join.add_argument(
        "--host", metavar="NAME", help="of several there, the one with this name or key"
    )
    join.add_argument("--watch", action="store_true", help="watch rather than play")


def _count(word: str) -> int:
    if not (word.isascii() and word.isdigit() and 0 < int(word) <= 10**9):
        raise ArgumentTypeError(f"{word!r} is not a whole number from 1 to a billion")
    return int(word)


def _effort(word: str) -> float:
    with suppress(ValueError):
        if 0 < float(word) <= 100:
            return float(word)
    raise ArgumentTypeError(f"{word!r} is not a number above 0 and up to 100")


def _counts(words: str) -> tuple[int, ...]:
    return tuple(_count(word.strip()) for word in words.split(","))
