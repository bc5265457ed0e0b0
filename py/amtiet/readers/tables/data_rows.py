"""Which rows of a table are data, and which are titles, headings, totals or signatures.

What a system wrote never takes a row out: at most it turns a plain row into a question.
"""

import re

from amtiet.errors import InputError
from amtiet.readers import ids
from amtiet.readers.notes import Note, not_data
from amtiet.readers.questions import settled
from amtiet.readers.source import Reading
from amtiet.readers.tables import headers
from amtiet.readers.tables.table import Layout, Table, cell

# What opens the totals, the remarks or the signatures under a report.
_TOTAL = r"tổng|cộng|trung bình|tb|(?:grand |sub)?total|average|avg|mean|sum|overall|[wc]er|bleu"
_TOTAL += r"|t[ỉỷ] lệ|độ chính xác|accuracy"
_REMARK = r"ghi chú|lưu ý|chú thích|nhận xét|kết luận|nguồn|notes?|source"
_SIGNATURE = (
    r"người (?:lập|duyệt|kiểm tra|đánh giá)|[\w .]{2,30}, ngày[ \d.…]+tháng[ \d.…]+năm[ \d.…]+$"
)
_OF_WHAT = r"số|kết|hợp|chung|cuối|câu|dòng|từ|lỗi|điểm|tất cả|toàn bộ|score|errors?|words?"
_LABEL = (
    rf"(?i)\W*(?:(?:{_TOTAL})(?:\W+(?:{_TOTAL}|{_OF_WHAT}))*(?: ?[:=(].*|[ \d.,%]*(?:câu|dòng)?)$"
    rf"|(?:{_REMARK}) ?:|{_SIGNATURE})|\(?\*"
)
_RULE = r"[\d:#]|^\W+$|^\W*(?i:tổng|total|hết|end)\b"
_CLOSING_ROWS = 8
_COMPARED_ROWS = 3


def data_rows(table: Table, layout: Layout, reading: Reading, notes: list[Note]) -> list[int]:
    start = 0 if layout.header is None else layout.header + 1
    if table.keyed:
        return list(range(start, len(table.rows)))
    kept, skipped = _by_structure(table, layout, start)
    asides, doubtful = _asides(table, layout, kept)
    shown = ((table.lines[index], _shown(table.rows[index])) for index in sorted(doubtful))
    if doubtful and settled(
        "skip_asides", reading.skip_asides, "ambiguous_rows", table.file, shown
    ):
        asides |= doubtful
    left = sorted([*skipped, *asides])
    notes += not_data(table.file, [(table.lines[at], _shown(table.rows[at])) for at in left])
    return [index for index in kept if index not in asides] if asides else kept


def _shown(row: list[str]) -> str:
    return " | ".join(filter(str.strip, row))


def _by_structure(table: Table, layout: Layout, start: int) -> tuple[list[int], list[int]]:
    """The rows that may be data, and the filled rows that cannot be."""
    header = None if layout.header is None else table.rows[layout.header]
    used = [at for at in (layout.id, *layout.scored) if at is not None]
    # With nothing but its position to pair it, a blank row is an empty text.
    by_position = layout.id is None and not (layout.references and layout.hypotheses)
    kept: list[int] = []
    skipped = [index for index in range(start - 1) if _shown(table.rows[index])]
    headings = _headings(table, layout, start)
    after_gap = False
    for index in range(start, len(table.rows)):
        row = table.rows[index]
        if index in headings:
            skipped.append(index)
        elif row == header and len(row) > 1:
            _check_rows_go_on(table, layout, index, kept)
            skipped.append(index)
        elif by_position or cell(row, used[0]) or any(cell(row, at) for at in used):
            if header and kept and (after_gap or row[:1] == header[:1]):
                _check_is_no_header(table, layout, index)
            kept.append(index)
        elif any(map(str.strip, row)):
            skipped.append(index)
        after_gap = not row or (after_gap and not all(cell(row, at) for at in layout.scored))
    return kept, skipped


def _check_is_no_header(table: Table, layout: Layout, index: int) -> None:
    """A second table under the first would be scored as more rows of the first one's systems."""
    row = table.rows[index]
    repeats = any(name and name == cell(row, at) for at, name in enumerate(layout.names))
    roles = {headers.exact_role(cell(row, at)) for at in layout.scored}
    if len(row) > 1 and (repeats or roles == {"reference", "hypothesis"}):
        raise _second_table(table, index)


def _check_rows_go_on(table: Table, layout: Layout, index: int, kept: list[int]) -> None:
    """A header comes again on each printed page, but the references start over for a new system."""
    column = layout.scored[0]
    ours = [cell(table.rows[at], column) for at in kept[:_COMPARED_ROWS]]
    below = table.rows[index + 1 : index + 1 + len(ours)]
    again = ours == [cell(row, column) for row in below]
    if again and ours and layout.id is not None:
        again = cell(table.rows[kept[0]], layout.id) == cell(below[0], layout.id)
    if again and len(set(ours)) > 1 and layout.references and layout.system is None:
        raise _second_table(table, index)


def _second_table(table: Table, index: int) -> InputError:
    facts = {"line": table.lines[index], "text": _shown(table.rows[index])[:100]}
    return InputError("second_table", file=table.file, **facts)


def _headings(table: Table, layout: Layout, start: int) -> set[int]:
    """Rows below the header that continue it, or that head a section with one wide cell."""
    found, end = set(), start
    for rows, across in table.merged:
        if sum(at in across for at in [layout.id, *layout.scored] if at is not None) > 1:
            found.add(rows.start)
        if rows.start < start and layout.scored[0] in across:
            end = max(end, min(rows.stop, len(table.rows)))
    if layout.header is not None and start < len(table.rows):
        row = table.rows[start]
        texts = [cell(row, at) for at in layout.scored]
        # The header again, in English. People say "chuẩn" and "máy", but not these.
        again = set(map(headers.exact_role, texts)) == {"reference", "hypothesis"}
        if _numbers_columns(row) or (again and texts[0].isascii()):
            found.add(start)
    return found.union(range(start, end))


def _numbers_columns(row: list[str]) -> bool:
    """Official tables put (1), (2), (3) under the header. Excel may store (1) as -1."""
    cells = [text.strip("()- ") for text in row if text]
    counts_up = cells == [str(n) for n in range(1, len(cells) + 1)]
    return counts_up and len(cells) > (1 if "(" in "".join(row) else 2)


def _asides(table: Table, layout: Layout, kept: list[int]) -> tuple[set[int], set[int]]:
    """The rows that are surely no speech, and those that may not be."""
    keys = [] if layout.id is None else [cell(table.rows[index], layout.id) for index in kept]
    merged = {
        at for rows, across in table.merged if layout.id in across for at in rows[: len(table.rows)]
    }
    fitting = list(map(ids.could_be_id, keys))
    if merged:
        fitting = [fits or index in merged for index, fits in zip(kept, fitting, strict=False)]
    if 2 * sum(fitting) < max(1, len(keys)):
        return set(), _closing_rows(table, layout, kept)
    sure, doubtful = set(), set()
    last = len(fitting) - fitting[::-1].index(True) - 1
    for place in (place for place, fits in enumerate(fitting) if not fits):
        index, key = kept[place], keys[place]
        row = table.rows[index]
        said = [_has_letters(cell(row, at)) for at in layout.scored]
        if (
            table.delimiter
            and len(row) == 1
            and table.rows[index - 1]
            and not re.search(_RULE, row[0])
        ):
            continue  # It may be the end of the row above, cut off by a line break.
        is_roman = bool(key) and not key.strip("IVX.")
        is_odd = place > last or _is_label(key)
        if (is_roman and len(said) > 1 and not any(said[1:])) or (key and is_odd and not any(said)):
            sure.add(index)
        elif is_odd or is_roman or (" " in key if key else not all(said) or _has_label(row)):
            doubtful.add(index)
    return sure, doubtful


def _closing_rows(table: Table, layout: Layout, kept: list[int]) -> set[int]:
    """Where no ids tell, the last rows are in doubt from a label that has no speech beside it."""
    doubtful: set[int] = set()
    among_speech = False
    for back, index in enumerate(kept[:0:-1][:_CLOSING_ROWS], 1):
        row = table.rows[index]
        said = [_has_letters(cell(row, at)) for at in layout.scored]
        is_pair = len(said) > 1 and said[0] and any(said[1:])
        is_signature = any(re.match(f"(?i){_SIGNATURE}", ids.clean(text[:100])) for text in row)
        stands_apart = len(said) > 1 and not table.rows[index - 1] and bool(table.rows[index - 2])
        among_speech = among_speech or (is_pair and not is_signature)
        is_lone = stands_apart and back == 1 and not is_pair
        if is_lone or (_has_label(row) and (stands_apart or not among_speech)):
            doubtful.update(kept[-back:])
    # Subtotals may stand anywhere, but have a figure where speech would be.
    for index in kept if layout.references and layout.hypotheses else ():
        row = table.rows[index]
        if cell(row, layout.hypotheses[0])[:1].isdigit() and _is_label(cell(row, layout.scored[0])):
            doubtful |= set() if _has_letters(cell(row, layout.hypotheses[0])) else {index}
    return doubtful


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _has_label(row: list[str]) -> bool:
    return any(map(_is_label, row))


def _is_label(text: str) -> bool:
    return bool(re.match(_LABEL, ids.clean(text[:100])))


def is_like_first_id(table: Table, kept: list[int], column: int, index: int) -> bool:
    key, first = cell(table.rows[index], column), cell(table.rows[kept[0]], column)
    if ids.could_be_id(first):
        return ids.could_be_id(key)
    return bool(key) and len(key.split()) == len(first.split())
