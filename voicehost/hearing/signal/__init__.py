"""The microphones' samples, cleaned and measured. It knows nothing of players, turns or words."""
