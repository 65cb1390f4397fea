"""Estimates and their 95% intervals. Nothing here knows the game."""
