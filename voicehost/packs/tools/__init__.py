"""What is done with a pack other than playing it."""
