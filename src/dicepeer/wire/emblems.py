"""Lists the animals that stand for players. They lend their names to bots and to new players."""

EMBLEMS = (
    *("owl", "heron", "otter", "badger", "fox", "hare"),
    *("frog", "cat", "bear", "stag", "whale", "ram"),
)


def known_emblem(emblem: str) -> str:
    """Replaces an emblem that is not one of ours, since an emblem picks a picture file."""
    return emblem if emblem in EMBLEMS else EMBLEMS[0]


def suggested_name(emblem: str) -> str:
    return emblem.capitalize()
