"""Formats that are known and not read. Scored as lines, they would give a figure all the same."""

import re

from amtiet.errors import InputError
from amtiet.readers import ids
from amtiet.readers.file import File, base_name, ending_of
from amtiet.readers.transcript import Transcript

_MEDIA = "wav mp3 flac m4a ogg opus aac wma amr sph aiff pcm mp4 mkv mov avi webm"
_MEDIA += " png jpg jpeg gif webp heic bmp tif tiff"
_MEDIA_ENDINGS = frozenset(_MEDIA.split())
_MEDIA_SIGNATURES = (
    b"RIFF",
    b"ID3\2",
    b"ID3\3",
    b"ID3\4",
    b"fLaC",
    b"OggS",
    b"\x89PNG",
    b"\xff\xd8",
)
_ARCHIVES = ("zip", "gz", "tgz", "tar", "bz2", "xz", "zst", "7z", "rar")
_ARCHIVE_SIGNATURES = (b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ")
_DOCUMENTS = ("doc", "docx", "odt", "pdf", "rtf", "pages", "ppt", "pptx", "html", "htm")
_MARKUP = (
    r"(?i)\s*(?:\{\\rtf|%PDF-|<\?xml|<!doctype|<(?:html|tt|sami|[rt]\w+set|srcset|doc|seg)[\s>])"
)
_BY_ENDING = {
    "textgrid": "Praat TextGrid",
    "eaf": "ELAN",
    "trs": "Transcriber",
    "cha": "CHAT",
    "rttm": "RTTM",
    "mlf": "HTK MLF",
    "ttml": "TTML",
    "dfxp": "TTML",
    "smi": "SAMI",
    "scc": "Scenarist",
    "stl": "EBU STL",
    "conll": "CoNLL",
    "conllu": "CoNLL-U",
    "po": "gettext PO",
    "tmx": "TMX",
    "xlf": "XLIFF",
    "xliff": "XLIFF",
    "sgm": "SGML",
    "strings": "Apple strings",
    "properties": "Java properties",
    "yaml": "YAML",
    "yml": "YAML",
    "ipynb": "Jupyter",
    "parquet": "Parquet",
    "arrow": "Arrow",
    "pkl": "pickle",
    "npy": "NumPy",
    "ods": "OpenDocument",
    "numbers": "Numbers",
    "scp": "Kaldi scp",
}
_KALDI_FILES = ("segments", "utt2spk", "spk2utt", "utt2dur")
# A piece that one of the first lines has, and then the pattern that such a line fits.
_BY_LINE = {
    "Praat TextGrid": ("ooTextFile", r'File type = "ooTextFile'),
    "HTK MLF": ("#!MLF!#", r"#!MLF!#"),
    "CHAT": ("@Begin", r"@Begin$"),
    "RTTM": ("<NA>", r"(?:SPEAKER|SPKR-INFO|LEXEME) \S+ \S+ "),
    "MicroDVD": ("}{", r"\{\d+\}\{\d*\}"),
    "CoNLL-U": ("\t_\t", r"1(?:\t[^\t]+){9}$"),
    "gettext PO": ("msgstr", r'msgstr "'),
    "sclite": ("Scores: (", r"Scores: \(#C #S #D #I\)"),
    "Kaldi per_utt": ("#csid", r"\S+\s+#csid "),
    "SpeechBrain": ("%WER", r"%WER \d"),
    "icefall errs": ("%WER", r"%WER = \d"),
    "Moses n-best": (" ||| ", r"\d+ \|\|\| .* \|\|\| "),
    "M2": ("|||", r"A -?\d+ -?\d+\|\|\|"),
    "Git LFS pointer": ("git-lfs", r"version \S+git-lfs"),
}
_PROBED_LINES = 30
# A file's name, a field's separator, a printed key, a stretch of time, or a log's clock.
_FIELD = (
    rf"\w\.{ids.AUDIO}\b|\|\|\||^\{{'\w+': .*, '\w+': "
    r"|\[ ?\d+[.:m][\d.:ms]+ ?(?:-+>?|–) ?\d+[.:m][\d.:ms]+ ?\]"
    r"|\[\d+(?::\d\d){1,2}\]\s*$|^\[?\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d"
)


def is_media(name: str) -> bool:
    return ending_of(name) in _MEDIA_ENDINGS


def check_kind(file: File) -> None:
    """What the name or the first bytes rule out."""
    is_video = isinstance(file.content, bytes) and file.content[3:8] in (b"\x18ftyp", b"\x20ftyp")
    if is_media(file.name) or file.opens_with(*_MEDIA_SIGNATURES) or is_video:
        raise InputError("not_text", "media", file=file.name)
    if file.ending in _ARCHIVES or file.opens_with(*_ARCHIVE_SIGNATURES):
        raise InputError("not_text", "archive", file=file.name)
    if file.ending in _DOCUMENTS or file.opens_with(b"%PDF-"):
        raise InputError("formatted_document", file=file.name)
    if file.ending in _BY_ENDING and not file.reading.format:
        raise InputError("unread_format", file=file.name, format=_BY_ENDING[file.ending])
    if (name := base_name(file.name)) in _KALDI_FILES and not file.reading.format:
        raise InputError("unread_format", file=file.name, format=f"Kaldi {name}")


def check_text(file: File) -> None:
    """What the first lines rule out."""
    if file.opening[0].lstrip()[:1] in "<{%" and re.match(_MARKUP, file.opening[0]):
        raise InputError("formatted_document", file=file.name)
    lines = [line[:2000] for line in file.opening[:_PROBED_LINES]]
    together = "\n".join(lines)
    for name, (piece, pattern) in _BY_LINE.items():
        if piece in together and any(re.match(pattern, line) for line in lines):
            raise InputError("unread_format", file=file.name, format=name)


def check_fields(side: Transcript) -> None:
    """Lines of somebody's own layout, whose fields would be scored as words."""
    rows = [text[:2000] for text in side.texts[:_PROBED_LINES] if text.strip()]
    # A file's name may stand on a line of its own, above its text.
    found = [text for text in rows if re.search(_FIELD, text) and re.search(r"[^\W\d]", text)]
    if len(found) > 1 and 2 * len(found) >= len(rows):
        raise InputError("unread_format", "fields", file=side.file, text=found[0][:80])
