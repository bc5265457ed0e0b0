"""Which rows of a table are data, and which are titles, headings, totals or signatures."""

import re
from itertools import pairwise

from amtiet.readers import headers, ids
from amtiet.readers.drift import likeness
from amtiet.readers.table import Layout, Table, cell
from amtiet.readers.transcript import LISTED, Note, note

_FOOTER = re.compile(r"[\d:#]|^\W+$|^\W*(tổng|total|hết|end)\b", re.IGNORECASE)
# What opens the totals or the signatures under a report.
_CLOSING = (
    r"(?i)(?:[wc]er |bleu )?(?:tổng(?: cộng| số| kết)?|trung bình|(?:grand )?total|average)"
    r"(?: [wc]er| bleu)? ?:?[ \d.,%]*|người (?:lập|kiểm tra|đánh giá)(?: biểu| bảng)?"
    r"|[\w .]{2,30}, ngày[ \d.…]+tháng[ \d.…]+năm[ \d.…]+"
)
_CLOSING_ROWS = 8


def data_rows(table: Table, layout: Layout, notes: list[Note]) -> list[int]:
    start = 0 if layout.header is None else layout.header + 1
    header = None if layout.header is None or table.keyed else table.rows[layout.header]
    columns = layout.references + layout.hypotheses
    used = columns if layout.id is None else [layout.id, *columns]
    # With nothing but its position to pair it, a blank row is an empty text.
    by_position = layout.id is None and not (layout.references and layout.hypotheses)
    kept, skipped = [], [index for index in range(start - 1) if "".join(table.rows[index]).strip()]
    headings = _headings(table, layout, start)
    for index in range(start, len(table.rows)):
        row = table.rows[index]
        if (row == header and len(row) > 1) or index in headings:
            skipped.append(index)
        elif by_position or table.keyed or any(cell(row, at) for at in used):
            kept.append(index)
        elif any(map(str.strip, row)):
            skipped.append(index)
    if not by_position and not table.keyed and (asides := _asides(table, layout, kept)):
        skipped += asides
        kept = [index for index in kept if index not in asides]
    # A total or a signature under the table has no text to score, and no id.
    while kept and not by_position and not table.keyed:
        row = table.rows[kept[-1]]
        if any(cell(row, at) for at in columns) or (
            layout.id is not None and is_like_first_id(table, kept, layout.id, kept[-1])
        ):
            break
        # Alone on its line, it may also be the end of the row above, cut off by a line break.
        alone = table.delimiter and len(row) == 1 and table.rows[kept[-1] - 1]
        if alone and not _FOOTER.search(row[0]):
            break
        skipped.append(kept.pop())
    if skipped:
        lines = sorted(table.lines[index] for index in skipped)
        notes.append(note("not_data", file=table.file, lines=lines[:LISTED], count=len(lines)))
    return kept


def _headings(table: Table, layout: Layout, start: int) -> set[int]:
    """Rows below the header that continue it, or that head a section with one wide cell."""
    columns = layout.references + layout.hypotheses
    found, end = set(), start
    for rows, across in table.merged:
        if sum(at in across for at in [layout.id, *columns] if at is not None) > 1:
            found.add(rows.start)
        if rows.start < start and columns[0] in across:
            end = max(end, min(rows.stop, len(table.rows)))
    if layout.header is not None and not table.keyed and start < len(table.rows):
        row = table.rows[start]
        roles = {headers.exact_role(cell(row, at)) for at in columns}
        if _numbers_columns(row) or roles == {"reference", "hypothesis"}:
            found.add(start)
    return found.union(range(start, end))


def _numbers_columns(row: list[str]) -> bool:
    """Official tables put (1), (2), (3) under the header. Excel may store (1) as -1."""
    cells = [text.strip("()- ") for text in row if text]
    counts_up = cells == [str(n) for n in range(1, len(cells) + 1)]
    return counts_up and len(cells) > (1 if "(" in "".join(row) else 2)


def _asides(table: Table, layout: Layout, kept: list[int]) -> set[int]:
    """Totals, signatures and section titles that stand in the scored columns."""
    columns = layout.references + layout.hypotheses
    found: set[int] = set()
    for back, index in enumerate(kept[:0:-1][:_CLOSING_ROWS], 1):
        row = table.rows[index]
        if _is_pair(row, columns) or (
            layout.id is not None and is_like_first_id(table, kept, layout.id, index)
        ):
            break
        if _closes(row, columns):
            found.update(kept[-back:])
    if layout.id is not None:
        for index, following in pairwise(kept):
            row = table.rows[index]
            key = cell(row, layout.id)
            if not key.strip("IVX.") and (after := cell(table.rows[following], layout.id)):
                is_aside = after.isdigit() if key else _closes(row, columns)
                if is_aside and len(columns) > 1 and not _is_pair(row, columns):
                    found.add(index)
    return found


def _is_pair(row: list[str], columns: list[int]) -> bool:
    first, *others = (cell(row, at) for at in columns)
    return any(likeness(first, text) for text in others if not text.isdigit())


def _closes(row: list[str], columns: list[int]) -> bool:
    labelled = any(re.fullmatch(_CLOSING, ids.clean(text[:100])) for text in row)
    return labelled and any(cell(row, at) for at in columns)


def is_like_first_id(table: Table, kept: list[int], column: int, index: int) -> bool:
    key, first = cell(table.rows[index], column), cell(table.rows[kept[0]], column)
    if ids.could_be_id(first):
        return ids.could_be_id(key)
    return bool(key) and len(key.split()) == len(first.split())
