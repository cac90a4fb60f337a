"""Simulated players in a simulated room, for the demo and the tests."""
