"""Every sentence that the scorer says, in English and Vietnamese.

Code makes a `Message` from a key and its facts. Whoever shows it chooses the language.
"""

from typing import Literal, NamedTuple

Language = Literal["en", "vi"]
LANGUAGES: tuple[Language, ...] = ("en", "vi")


class Entry(NamedTuple):
    """One sentence of the catalogue. `wording.py` lists what its fields may ask for."""

    en: str
    vi: str


class Message:
    """A sentence not yet worded. A detail may be another message, or a list of them."""

    __slots__ = ("details", "key")

    def __init__(self, key: str, /, **details: object) -> None:
        self.key = key
        self.details = details

    def text(self, language: Language) -> str:
        from amtiet.messages.wording import word  # Most calls to the library never say a word.

        return word(self.key, self.details, language)

    def __str__(self) -> str:
        return self.text("en")

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.details!r})"
