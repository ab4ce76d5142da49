"""Plays the events of a game on its board, and turns taps into moves. No file is for one game."""
