"""What outlasts a run: the journal of each game, its replay, the settings and the history."""
