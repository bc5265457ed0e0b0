"""The definitions, one metric a file, as a student would write them.

`count` turns tokens into counts that add up over rows, and `score` reads them.
"""
