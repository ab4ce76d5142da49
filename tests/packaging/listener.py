"""Plays Knucklebones as a screen reader's user would, through AT-SPI alone.

It runs on the system's Python, which has Debian's bindings, and prints all that it is told.
"""

import json
import sys
from random import Random

import pyatspi
from gi.repository import GLib

TILE, START = "Set up Knucklebones", "Play Knucklebones against bots"
heard, boards, random = [], set(), Random(0)


def nodes(node):
    for child in node:
        if child is not None:
            child.clear_cache()  # or the bindings may give a name that it had before
            yield child
            yield from nodes(child)


def press(node):
    actions = node.queryAction()
    actions.doAction([actions.getName(n) for n in range(actions.nActions)].index("Press"))


def act():
    """One look at the window, and one press."""
    try:
        parts = {node.name: node for node in pyatspi.Registry.getDesktop(0)[0][0] if node}
        if any(words.endswith("A fair game") for words in heard):
            pyatspi.Registry.stop()
        elif "The board" in parts:
            board = [*nodes(parts["The board"])]
            boards.add(" | ".join(node.name for node in board))
            press(random.choice([n for n in board if n.getRole() == pyatspi.ROLE_PUSH_BUTTON]))
        elif not boards:
            named = {node.name: node for node in nodes(pyatspi.Registry.getDesktop(0))}
            if START in named:
                press(named[START])
            else:
                named[TILE].queryComponent().grabFocus()
    except (GLib.Error, ValueError, LookupError, TypeError):
        pass  # the screen changed while it was being read, or has nothing to press yet
    return True


pyatspi.Registry.registerEventListener(lambda e: heard.append(e.any_data), "object:announcement")
print("listening", flush=True)
GLib.timeout_add(100, act)
pyatspi.Registry.start()
json.dump({"event": "heard", "heard": heard, "boards": sorted(boards)}, sys.stdout)
