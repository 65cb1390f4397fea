"""Step 1: from the bytes of each format to grids of text."""
