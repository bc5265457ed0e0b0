"""The log of `fairseq-generate`: lines such as `S-3`, `T-3`, `H-3` and `D-3`, in batch order."""

import re

from amtiet.errors import InputError
from amtiet.readers.file import File, Format
from amtiet.readers.notes import not_data
from amtiet.readers.tables.table import Table

_LINE = r"([A-Z]{1,2})-(\d{1,9})(?:\t(.*))?"
_SCORED = r"[HD]-\d+\t[-\d.einfa]+(?:\t|$)"


def recognises(file: File) -> bool:
    if all(re.match(r"T-\d+\t", line) for line in file.opening):  # What `grep ^T` leaves.
        return True
    return any(re.match(_SCORED, line) for line in file.opening if line.startswith(("H-", "D-")))


def read(file: File) -> list[Table]:
    sentences: dict[int, dict[str, str]] = {}
    numbers: dict[int, int] = {}
    asides = []
    for number, line in file.filled_lines():
        if not (fields := re.fullmatch(_LINE, line)):
            asides.append((number, line))
            continue
        kind, key, text = fields[1], int(fields[2]), fields[3] or ""
        # One unknown word of the reference, which is never to match the hypothesis's `<unk>`.
        text = text.replace("<<unk>>", "UNKNOWNTOKENINREF")
        found = sentences.setdefault(key, {})
        numbers.setdefault(key, number)
        if kind in ("S", "T") and kind in found:
            facts = {"line": number, "first_line": numbers[key], "id": f"{kind}-{key}"}
            raise InputError("duplicate_id", file=file.name, **facts)
        if kind in ("H", "D") and kind in found:  # Of several hypotheses, the best comes first.
            asides.append((number, line))
        elif kind in ("S", "T", "H", "D"):
            found[kind] = text.partition("\t")[2] if kind in ("H", "D") else text
    file.notes += not_data(file.name, asides)
    present = {kind for found in sentences.values() for kind in found}
    # D is H without its tokenisation, as T is. Older versions print only H.
    names = {"S": "source", "T": "reference", "D" if "D" in present else "H": "hypothesis"}
    kinds = [kind for kind in names if kind in present]
    keys = sorted(sentences)
    rows = [["id", *(names[kind] for kind in kinds)]]
    for key in keys:
        if lacking := [kind for kind in kinds if kind not in sentences[key]]:
            raise InputError(
                "missing_key", file=file.name, line=numbers[key], key=f"{lacking[0]}-{key}"
            )
        rows.append([str(key), *(sentences[key][kind] for kind in kinds)])
    return [Table(file.name, rows, [0, *map(numbers.__getitem__, keys)], keyed=True)]


FORMAT = Format("fairseq", (), recognises, read, is_log=True)
