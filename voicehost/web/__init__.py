"""What the board and the phones share: a small web server, and the public picture of the game."""
