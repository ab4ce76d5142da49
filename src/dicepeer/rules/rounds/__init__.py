"""A match in which each seat takes one turn a round, and the highest total wins."""
