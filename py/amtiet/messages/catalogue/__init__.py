"""The catalogue: one module for each subject, and each entry in both languages."""

from amtiet.messages.catalogue import (
    analysis,
    arguments,
    command,
    labels,
    reading,
    reports,
    results,
    text,
)

SUBJECTS = (labels, arguments, reading, text, results, reports, analysis, command)
ENTRIES = {key: entry for subject in SUBJECTS for key, entry in subject.ENTRIES.items()}
