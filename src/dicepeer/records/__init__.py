"""Reads a record for people: as a story, a report, evidence, a replay or a script."""
