"""The game on a television or tablet: a read-only page that is sent the public picture and nothing else."""

from voicehost.screens.board.server import Board

__all__ = ["Board"]
