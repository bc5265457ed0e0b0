"""The one error that bad input raises."""

from amtiet.messages import Message


class InputError(ValueError):
    """Input that cannot be scored as given.

    `code` and `details` (plain JSON data) are the facts, and `str(error)` says them in English.
    Its entry in the catalogue is `code`, or `code.variant` where one code has several wordings.
    """

    def __init__(self, code: str, variant: str = "", /, **details: object) -> None:
        super().__init__(code, variant)
        self.code = code
        self.variant = variant
        self.details = details

    @property
    def message(self) -> Message:
        return Message(f"{self.code}.{self.variant}" if self.variant else self.code, **self.details)

    @property
    def is_worded(self) -> bool:
        """A lesson's view may raise a code that only its own page can word."""
        from amtiet.messages.catalogue import ENTRIES

        return self.message.key in ENTRIES

    def __str__(self) -> str:
        return str(self.message) if self.is_worded else self.code
