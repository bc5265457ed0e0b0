"""The catalogue: one module for each subject, and each entry in both languages."""

from amtiet.messages.catalogue import (
    analysis,
    arguments,
    command,
    labels,
    questions,
    reading,
    refusals,
    reports,
    results,
    text,
)

SUBJECTS = (
    labels,
    arguments,
    reading,
    refusals,
    questions,
    text,
    results,
    reports,
    analysis,
    command,
)
ENTRIES = {key: entry for subject in SUBJECTS for key, entry in subject.ENTRIES.items()}
