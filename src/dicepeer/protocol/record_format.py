"""How a record file is known, for code that should not wait for the protocol to load."""

FORMAT = "dicepeer-record"
FORMAT_VERSION = 1

_OPENING = b"\xaf" + FORMAT.encode()


def opens_a_record(start: bytes) -> bool:
    """Says whether these are the first bytes of a record, in any format."""
    return start.startswith(_OPENING, 1)
