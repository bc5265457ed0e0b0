"""NIST's `.trn` file: the text, then its id in round brackets."""

from amtiet.readers import ids
from amtiet.readers.file import File, Format
from amtiet.readers.formats.kaldi import read_keyed
from amtiet.readers.notes import not_data
from amtiet.readers.transcript import Transcript

COMMENT = ";;"


def split(line: str) -> tuple[str, str]:
    text, bracket, key = line.rstrip().rpartition("(")
    if not bracket or not key.endswith(")"):
        return "", line
    # Sphinx puts a score after the id.
    name, _, score = key[:-1].strip().rpartition(" ")
    return name if name and score[:1] == "-" and score[1:].isdecimal() else key[
        :-1
    ].strip(), text.strip()


def recognises(file: File) -> bool:
    keys = [split(line)[0] for line in file.opening if not line.startswith(COMMENT)]
    return any(keys) and ids.are_never_words(keys)


def uncommented_lines(file: File) -> list[tuple[int, str]]:
    lines = list(file.filled_lines())
    file.notes += not_data(file.name, [each for each in lines if each[1].startswith(COMMENT)])
    return [each for each in lines if not each[1].startswith(COMMENT)]


def read(file: File) -> Transcript:
    is_sure = bool(file.reading.format) or file.ending in FORMAT.endings
    side = read_keyed(file, uncommented_lines(file), split, is_sure=is_sure)
    return side._replace(has_alternatives=True)


FORMAT = Format("trn", ("trn",), recognises, read)
