"""Records as other versions of dicepeer might write them, truly signed."""

from dataclasses import replace

from dicepeer.protocol.codec import codec, pack
from dicepeer.protocol.crypto import digest
from dicepeer.protocol.terms import Terms
from tests.protocol.circle import Circle


def record_of_another_version(format_version=1, further_terms=(), **changes):
    """Its one step holds a kind of message that this version does not know."""
    circle = Circle("waterdice")
    terms = [*codec(Terms).flatten(replace(circle.terms, **changes)), *further_terms]
    table = digest("table", terms)
    messages = [[table, 0, table, app, ["Greeting", app]] for app in range(2)]
    step = [
        [message, identity.sign("message", message)]
        for message, identity in zip(messages, circle.identities, strict=True)
    ]
    return pack(["dicepeer-record", format_version, terms, [step], []])
