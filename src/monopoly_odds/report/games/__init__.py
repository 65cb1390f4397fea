"""The chapter "What wins"."""
