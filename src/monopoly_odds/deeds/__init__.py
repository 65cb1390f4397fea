"""The deeds reader. `scrape` turns a file into grids of text, and `clean` turns those into deeds.

Its steps are the folders formats/, columns/, placing/ and checks/, in that order.
"""
