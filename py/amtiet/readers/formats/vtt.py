"""WebVTT, which is SubRip with a signature, comments and named cues."""

from amtiet.readers.file import Format
from amtiet.readers.formats import srt

FORMAT = Format("vtt", ("vtt",), srt.is_webvtt, srt.read, unmistakable=True)
