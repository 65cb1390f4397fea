"""Step 3: find the square of the board that each row describes."""
