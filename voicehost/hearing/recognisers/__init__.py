"""One turn's sound to its words, given the phrases that are expected. It knows nothing of sides."""
