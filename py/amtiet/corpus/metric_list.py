"""Every metric. The library, the command and the workbench offer them in this order."""

from amtiet.corpus.metric import Metric
from amtiet.corpus.scorers import bleu, chrf, wer

_LISTED: list[type[Metric]] = [
    wer.Wer,
    bleu.Bleu,
    chrf.Chrf,
]
METRICS = {metric.name: metric for metric in _LISTED}
