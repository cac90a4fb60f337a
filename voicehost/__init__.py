"""An offline game-show host that you play by voice."""
