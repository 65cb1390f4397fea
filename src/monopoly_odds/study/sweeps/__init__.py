"""Scenarios set against each other: across a sweep, and each against the first."""
