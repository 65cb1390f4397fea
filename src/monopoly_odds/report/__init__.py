"""The report, made from the tables alone.

Each chapter has a folder, with its template (chapter.html) and the sentences, listings and figures
that the template uses. page.py puts the chapters together, and figures.py says what is drawn.
"""
