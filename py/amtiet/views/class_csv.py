"""The lecturer's table, as a file that a spreadsheet opens safely."""

import csv
import io

from amtiet.reports.rows_csv import inert


def view(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    # Without the byte-order mark, Excel takes the file for the system's code page.
    return "\ufeff" + text.getvalue()
