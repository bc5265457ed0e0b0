"""What a score, a comparison and a ladder mean."""

from amtiet.messages import Entry

ENTRIES: dict[str, Entry] = {}
