"""What games add up to for a player: coins, XP, levels and statistics."""
