"""The host's only way to the players: what it says goes out, and what any kind of seat replies comes in."""
