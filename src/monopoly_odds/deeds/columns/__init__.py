"""Step 2: find the headings in the grids, and read the amounts under them."""
