"""The stages that a host can stand on: the one real-time loop, and its plain twin for typed play."""
