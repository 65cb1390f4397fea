"""The results that need more than one engine: a folder for each, with its tables."""
