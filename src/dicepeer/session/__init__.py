"""Holds the state machines of a room and of a match. They do no I/O, and are told the time."""
