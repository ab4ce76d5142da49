"""The frozen values that cross between apps: addresses, adverts, invites, lobbies and frames."""
