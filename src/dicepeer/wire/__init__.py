"""Defines the values that apps exchange: addresses, adverts, invites, lobbies and frames."""
