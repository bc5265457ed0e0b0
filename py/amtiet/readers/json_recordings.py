"""The JSON in which a recogniser or a cloud service returns one recording's transcript."""

import re
from typing import Any, NamedTuple

from amtiet.readers.tables import headers
from amtiet.readers.tables.json_records import encodable, value_at
from amtiet.readers.transcript import Cue, Transcript, from_cues


class _Shape(NamedTuple):
    """Paths: to the list of pieces, and within each piece to its text and its start."""

    pieces: str
    text: str
    start: str | None = None
    milliseconds: float = 1000


_SHAPES = (
    _Shape("segments", "text", "start"),  # Whisper, faster-whisper, WhisperX, OpenAI
    _Shape("transcription", "text", "offsets.from", 1),  # whisper.cpp
    _Shape("chunks", "text", "timestamp.0"),  # Transformers
    _Shape("results", "alternatives.0.transcript"),  # Google, IBM
    _Shape("results", "alternatives.0.content", "start_time"),  # Speechmatics
    _Shape("results.transcripts", "transcript"),  # Amazon
    _Shape("results.channels", "alternatives.0.transcript"),  # Deepgram
    _Shape("recognizedPhrases", "nBest.0.display", "offsetInTicks", 1e-4),  # Azure, batch
    _Shape("combinedRecognizedPhrases", "display"),
    _Shape("phrases", "text", "offsetMilliseconds", 1),  # Azure, fast
    _Shape("combinedPhrases", "text"),
)
# The whole text stands at the path, beside the key.
_WHOLE_TEXTS = (
    ("DisplayText", "RecognitionStatus"),  # Azure, short audio
    ("NBest.0.Display", "RecognitionStatus"),
    ("text", "words"),  # AssemblyAI, ElevenLabs
    ("text", "result"),  # Vosk
    ("alternatives.0.text", "alternatives"),
    ("hypotheses.0.utterance", "status"),  # FPT
)
_SILENCES = ("InitialSilenceTimeout", "BabbleTimeout", "NoMatch")
_ENVELOPES = ("", "response", "result")


def recording(name: str, whole: dict[str, Any]) -> Transcript | None:
    if _holds_a_side(whole):
        return None
    for root in (value_at(whole, envelope) for envelope in _ENVELOPES):
        for shape in _SHAPES:
            if found := _pieces(name, value_at(root, shape.pieces), shape):
                return found
        for key, beside in _WHOLE_TEXTS:
            if isinstance(text := value_at(root, key), str) and beside in root:
                return Transcript(name, [encodable(text)], [1], continuous=True)
    # For silence, whisper.cpp lists no pieces, Azure gives a status, and Google only its bill.
    billed = "totalBilledTime" in whole or value_at(whole, "metadata.totalBilledDuration")
    if (
        whole.get("transcription") == []
        or whole.get("RecognitionStatus") in _SILENCES
        or (billed and not whole.get("results"))
    ):
        return Transcript(name, [""], [1], continuous=True)
    return None


def _pieces(name: str, pieces: Any, shape: _Shape) -> Transcript | None:
    if not isinstance(pieces, list) or not pieces or _holds_a_side(pieces[0]):
        return None
    said = [(piece, value_at(piece, shape.text)) for piece in pieces]
    said = [(piece, encodable(text).strip()) for piece, text in said if isinstance(text, str)]
    if not said:
        return None
    numbers = range(1, len(said) + 1)
    if shape.start is None:
        return Transcript(name, [text for _, text in said], numbers, continuous=True)
    starts = [str(value_at(piece, shape.start)) for piece, _ in said]
    if not all(re.fullmatch(r"\d{1,15}(\.\d+)?", start) for start in starts):
        return None
    times = [round(float(start) * shape.milliseconds) for start in starts]
    cues = map(Cue, times, (text for _, text in said))
    return from_cues(name, sorted(cues, key=lambda cue: cue.start), numbers)


def _holds_a_side(value: Any) -> bool:
    """A reference among the keys makes it a table of results, whatever else it resembles."""
    return isinstance(value, dict) and "reference" in map(headers.role, list(value)[:100])
