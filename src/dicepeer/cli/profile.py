"""`dicepeer profile`, `dice`, `backup` and `restore`."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from datetime import date

from dicepeer.app.instance import borrowed_from_tray
from dicepeer.app.settings import name_and_emblem, reset_invalid
from dicepeer.career.levels import level_at
from dicepeer.cli import complain
from dicepeer.cli.output import print_json, print_table
from dicepeer.coach.dice import dice_report
from dicepeer.store import backup
from dicepeer.store.profile import Profile, other_profiles, profile_folder


@contextmanager
def open_profile(wanted: Namespace, *, locked: bool = False) -> Iterator[Profile]:
    """Opens the profile. To lock it, this borrows it from any app that sits in the tray."""
    folder = profile_folder(wanted.profile)
    with (
        borrowed_from_tray(folder) if locked else nullcontext(),
        closing(Profile(folder)) as profile,
    ):
        if locked:
            profile.lock()
        if reset := reset_invalid(profile):
            complain(reset)
        yield profile


def show_profile(wanted: Namespace) -> int:
    with open_profile(wanted, locked=wanted.top_up) as profile:
        if wanted.top_up:
            profile.wallet.top_up(date.today())
        entries, balance = profile.history.entries(), profile.wallet.balance
        facts = {
            "name": name_and_emblem(profile)[0],
            "key": profile.identity.key.hex(),
            "coins": balance.coins,
            "xp": balance.xp,
            "games": sum(entry.finding is not None for entry in entries),
        }
    if wanted.json:
        print_json(facts)
    else:
        aside = f", of which {balance.held} are set aside" if balance.held else ""
        print(f"Name:  {facts['name']}\nKey:   {facts['key']}\nCoins: {balance.coins}{aside}")
        for table in balance.tied_up:
            print(f"       {table.words}")
        print(f"Level: {level_at(balance.xp)} ({balance.xp} XP)\nGames: {facts['games']}")
    return 0


def show_dice(wanted: Namespace) -> int:
    with open_profile(wanted) as profile:
        report = dice_report(entry.dice for entry in profile.history.entries())
    if wanted.json:
        groups = {
            sample.throwers: {
                "counts": sample.counts,
                "fair_range": [sample.fewest, sample.most],
                "average": sample.average,
                "p_value": sample.chance,
                "totals": sample.pairs.totals,
                "doubles": sample.pairs.doubles,
            }
            for sample in report.samples
        }
        print_json({"groups": groups, "conclusion": str(report.conclusion)})
    else:
        rows = [(s.name, *s.counts, f"{s.fewest} to {s.most}") for s in report.samples]
        print_table(("", *"123456", "Fair dice give"), rows)
        print(f"\n{report.conclusion}")
    return 0


def back_up(wanted: Namespace) -> int:
    contents = backup.save(profile_folder(wanted.profile), wanted.file)
    told = f"The profile is saved as {wanted.file}. It holds your private key: keep it to yourself."
    _print_backup(contents, told, wanted.json)
    return 0


def restore(wanted: Namespace) -> int:
    with borrowed_from_tray(folder := profile_folder(wanted.profile)):
        contents, kept = backup.restore(wanted.file, folder, other_profiles())
    told = f" The one that was here is kept, as --profile {kept}." if kept else ""
    _print_backup(contents, f"The profile is restored.{told}", wanted.json, replaced=kept)
    return 0


def _print_backup(contents: backup.Contents, told: str, as_json: bool, **more: object) -> None:
    if as_json:
        facts = {"name": contents.name, "games": contents.games}
        print_json(facts | {"open_tables": contents.open_tables} | more)
    else:
        print(told)
