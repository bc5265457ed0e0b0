"""Why an option or an argument is refused."""

from amtiet.messages import Entry

ENTRIES: dict[str, Entry] = {}
