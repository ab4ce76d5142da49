"""`dicepeer friends`, which lists and changes the player's friends. It needs no network."""

from argparse import Namespace

from dicepeer.app.friend_lookup import find_person, own_code
from dicepeer.app.friends import Friends
from dicepeer.app.instance import tell_of_change
from dicepeer.app.settings import name_and_emblem
from dicepeer.cli.output import print_json, print_table
from dicepeer.cli.profile import open_profile
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.friendship import Contact, Relation
from dicepeer.store.profile import Profile
from dicepeer.wire.relays import read_relays

_CODE = """\
{code}
Send this to a friend, who pastes it into dicepeer or after `dicepeer friends add`.
For a week, their request reaches you whenever your app is open.
`dicepeer friends code stop` ends that sooner."""


def friends(wanted: Namespace) -> int:
    words = " ".join(wanted.who)
    with open_profile(wanted) as profile:
        known = Friends(profile)
        match wanted.action:
            case None:
                _list(known, wanted.json)
                return 0
            case "code" if words in ("", "stop"):
                _code(profile, known, stop=bool(words), as_json=wanted.json)
            case "add" | "remove" | "block" if words:
                _change(known, wanted.action, find_person(known, words), wanted.json)
            case _:
                raise Problem(
                    translate("cli", "Give add, remove or block with a key, a code or a name.")
                )
    tell_of_change(profile.folder)
    return 0


def find_friend(known: Friends, words: str) -> Contact:
    """Finds somebody whom the player has added. They may not have answered yet."""
    person = find_person(known, words)
    if (contact := known.contacts.get(person.key)) and contact.is_wanted:
        return contact
    reason = translate("cli", "{name} is not your friend. `dicepeer friends add` asks them.")
    raise Problem(reason.fill(name=person.name))


def _list(known: Friends, as_json: bool) -> None:
    everyone = [*known.contacts.values(), *known.played_with()]
    everyone.sort(key=lambda each: ([*Relation].index(each.relation), each.name.casefold()))
    if as_json:
        print_json([_row(each, each.relation) for each in everyone])
    elif everyone:
        _print_table([(each, each.relation) for each in everyone])
    else:
        print("You have no friends here yet. `dicepeer friends code` makes a code to send to one.")


def _change(known: Friends, action: str, person: Contact, as_json: bool) -> None:
    relation: Relation | None
    if action == "remove":
        if (contact := known.get(person.key)) is None:
            raise Problem(translate("cli", "{name} is not on your list.").fill(name=person.name))
        person = contact if person.key in known.contacts else person
        known.remove(person.key)
        relation = Relation.PLAYED if person.key in known.played else None
    else:
        person = known.ask(person) if action == "add" else known.block(person)
        relation = person.relation
    if as_json:
        print_json(_row(person, relation))
    else:
        _print_table([(person, relation)])


def _code(profile: Profile, known: Friends, *, stop: bool, as_json: bool) -> None:
    if stop:
        known.close_code()
    else:
        known.open_code()
    code = own_code(known, name_and_emblem(profile)[0], read_relays(profile.settings.relay))
    if as_json:
        print_json({"code": code and code.link})
    else:
        print(_CODE.format(code=code.link) if code else "Your friend code takes no more requests.")


def _row(contact: Contact, relation: Relation | None) -> object:
    return {"name": contact.name, "key": contact.key.hex(), "state": relation}


def _print_table(rows: list[tuple[Contact, Relation | None]]) -> None:
    cells = [(each.name, fingerprint(each.key), state or "removed") for each, state in rows]
    print_table(("Name", "Key", "State"), cells)
