"""The adviser: play a position out, and compare the options in it."""
