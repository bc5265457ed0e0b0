"""Every metric. The library, the command and the workbench offer them in this order."""

from importlib import import_module

from amtiet.corpus.metric import Metric

# Each is a module of `scorers/`, and its record.
_LISTED = [
    ("wer", "Wer"),
    ("bleu", "Bleu"),
    ("chrf", "Chrf"),
    ("ter", "Ter"),
]
_RECORDS: list[type[Metric]] = [
    getattr(import_module(f"amtiet.corpus.scorers.{module}"), name) for module, name in _LISTED
]
METRICS = {record.name: record for record in _RECORDS}
