"""What only the command says."""

from amtiet.messages import Entry

ENTRIES: dict[str, Entry] = {}
