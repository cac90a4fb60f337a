"""The kinds of seat, one module each. None knows a game, or what the host will make of a reply."""
