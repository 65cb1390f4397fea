"""The optional search for the best policy."""
