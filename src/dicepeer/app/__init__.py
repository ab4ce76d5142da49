"""Runs the state machines against the network, the disk and the clock."""
