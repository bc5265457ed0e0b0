"""How files were read and paired, and why they could not be."""

from amtiet.messages import Entry

ENTRIES: dict[str, Entry] = {}
