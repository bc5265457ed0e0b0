"""The metrics, steps and options that the page offers. The build writes them into it."""

from amtiet.corpus.metric import Metric, Option
from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.options import SWITCHES
from amtiet.corpus.peers import PEER_LABELS
from amtiet.messages import Message
from amtiet.messages.catalogue import ENTRIES
from amtiet.views import View


def offered() -> View:
    options = {
        option.name: _option(option)
        for metric in METRICS.values()
        for option in metric.own_options
        if option.offered
    }
    metrics = {name: _metric(metric) for name, metric in METRICS.items()}
    choices = [
        [name, Message("purpose", label=metric.label, task=metric.task)]
        for name, metric in METRICS.items()
    ]
    return {"metrics": metrics, "choices": choices, "options": options, "switches": SWITCHES}


def _metric(metric: type[Metric]) -> View:
    return {
        "label": metric.label,
        "task": metric.task,
        "isErrorRate": metric.is_error_rate,
        "peer": metric.peer and PEER_LABELS[metric.peer],
        "steps": [step for step in SWITCHES if getattr(metric.steps, step)],
        "options": {
            option.name: {"usual": option.default, "withPeer": option.default_for(metric.peer)}
            for option in metric.own_options
            if option.offered
        },
    }


def _option(option: Option) -> View:
    keys = {value: f"option.{option.name}.{value}" for value in option.offered}
    return {
        "label": Message(f"option.{option.name}"),
        "needsPeer": option.needs_peer,
        "choices": [
            [value, Message(key) if key in ENTRIES else value] for value, key in keys.items()
        ],
    }
