"""Everything that decides a score, in one checked record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from amtiet.corpus.metric import Metric, Option
from amtiet.corpus.metric_list import METRICS
from amtiet.corpus.peers import PEER_UNITS, Peer
from amtiet.errors import InputError
from amtiet.segmentation.units import UNITS, Unit
from amtiet.text.steps import Steps

SegmenterKind = Literal["trained", "dictionary", "underscores"]
Equivalents = Mapping[str, str] | Iterable[tuple[str, str]]

SEGMENTERS: tuple[SegmenterKind, ...] = get_args(SegmenterKind)
SWITCHES = tuple(step for step in Steps._fields if step != "equivalents")
_OFF: dict[str, Any] = dict.fromkeys(SWITCHES, False)
NO_STEPS = Steps(**_OFF)

DEFAULT_SEED = 12345
DEFAULT_RESAMPLES = 1000
FEWEST_RESAMPLES, MOST_RESAMPLES = 100, 100_000


class Options(NamedTuple):
    """Build one with `Options.of`, which fills in the metric's defaults and checks it."""

    metric: str
    units: tuple[Unit, ...]
    steps: Steps
    segmenter: SegmenterKind
    # The user's own words for the trained segmenter, or the entries of the dictionary.
    words: tuple[str, ...]
    like: Peer | None
    # The value of each option that belongs to the metric.
    own: dict[str, Any]
    seed: int
    # 0 means no intervals.
    resamples: int

    @classmethod
    def of(
        cls,
        metric: str,
        *,
        units: Iterable[Unit] | Unit | None = None,
        segmenter: SegmenterKind = "trained",
        words: Iterable[str] = (),
        like: Peer | None = None,
        seed: int = DEFAULT_SEED,
        resamples: int = DEFAULT_RESAMPLES,
        equivalents: Equivalents = (),
        **settings: Any,
    ) -> "Options":
        """`settings` are steps, as in `case=False`, and the metric's own. None is the default."""
        _check_choice("metric", metric, tuple(METRICS))
        _check_choice("segmenter", segmenter, SEGMENTERS)
        _check_number("seed", seed, 0, 2**53 - 1)
        if resamples or type(resamples) is not int:
            _check_number("resamples", resamples, FEWEST_RESAMPLES, MOST_RESAMPLES)
        if like is not None:
            _check_choice("like", like, tuple(PEER_UNITS))
        record = METRICS[metric]
        switches = {step: settings.pop(step) for step in SWITCHES if step in settings}
        steps = _switch(NO_STEPS if like else record.steps, switches)
        options = cls(
            metric=metric,
            units=_units(units, like),
            steps=steps._replace(equivalents=phrase_pairs(equivalents)),
            segmenter=segmenter,
            words=phrases("words", words),
            like=like,
            own=_own_values(record, like, settings),
            seed=seed,
            resamples=resamples,
        )
        if segmenter == "underscores" and options.words:
            raise InputError("option_conflict", "underscores", option="words", other="underscores")
        if like:
            options._check_peer(like)
        return options

    @classmethod
    def for_each(cls, metrics: Iterable[str], **settings: Any) -> list["Options"]:
        """The options of several metrics in one run. Each takes those that belong to it."""
        names = list(dict.fromkeys(metrics))
        for name in names:
            _check_choice("metric", name, tuple(METRICS))
        taken = {name: METRICS[name].option_names() for name in names}
        anyones = set().union(*taken.values())
        return [
            cls.of(name, **{key: settings[key] for key in settings.keys() - (anyones - own)})
            for name, own in taken.items()
        ]

    @property
    def record(self) -> type[Metric]:
        return METRICS[self.metric]

    def scorer(self, unit: Unit) -> Metric:
        return self.record(self, unit)

    def _check_peer(self, peer: Peer) -> None:
        like = f"like {peer}"
        if peer != self.record.peer:
            own = self.record.peer
            raise InputError("option_conflict", "peer", option=like, other=self.metric, peer=own)
        for unit in self.units:
            if unit not in PEER_UNITS[peer]:
                option, units = f"unit {unit}", PEER_UNITS[peer]
                raise InputError("option_conflict", "unit", option=option, other=like, units=units)
        for step, value in self.steps._asdict().items():
            if value:
                raise InputError("option_conflict", "raw", option=step, other=like)
        if self.words or self.segmenter != "trained":
            option = "words" if self.words else "segmenter"
            raise InputError("option_conflict", "no_words", option=option, other=like)


def _units(units: object, like: Peer | None) -> tuple[Unit, ...]:
    if units is None:
        return PEER_UNITS[like] if like else UNITS
    asked = (units,) if isinstance(units, str) else _items("units", units)
    for unit in asked or [asked]:
        _check_choice("unit", unit, UNITS)
    return tuple(unit for unit in UNITS if unit in asked)


def _switch(steps: Steps, switches: Mapping[str, Any]) -> Steps:
    chosen = {name: on for name, on in switches.items() if on is not None}
    for name, on in chosen.items():
        _check_switch(name, on)
    return steps._replace(**chosen) if chosen else steps


def _own_values(record: type[Metric], like: Peer | None, given: dict[str, Any]) -> dict[str, Any]:
    own = {}
    for option in record.own_options:
        value = given.pop(option.name, None)
        if value is not None:
            _check_own(option, value, record, like)
        own[option.name] = option.default_for(like) if value is None else value
    for name, value in given.items():
        _refuse_foreign(name, value, record)
    if idle := record.idle_option(own):
        raise InputError("option_conflict", "idle", option=idle[0], other=idle[1])
    return own


def _check_own(option: Option, value: object, record: type[Metric], like: Peer | None) -> None:
    if option.needs_peer and not like:
        other = f"like {record.peer}"
        raise InputError("option_conflict", "needs_peer", option=option.name, other=other)
    if option.choices:
        _check_choice(option.name, value, option.choices)
    elif option.limits:
        _check_number(option.name, value, *option.limits)
    else:
        _check_switch(option.name, value)


def _refuse_foreign(name: str, value: object, record: type[Metric]) -> None:
    """Another metric's option may be given only where it asks for nothing."""
    owners = {
        other.label: option.default
        for other in METRICS.values()
        for option in other.own_options
        if option.name == name
    }
    if not owners:
        raise InputError("unknown_option", option=name, steps=SWITCHES)
    if value not in (None, *owners.values()):
        labels = list(owners)
        raise InputError("option_conflict", "owner", option=name, other=record.name, owners=labels)


def _items(option: str, values: object) -> tuple[object, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise InputError("bad_option", "list", option=option, value=_shown(values))
    return tuple(values)


def phrases(option: str, values: object) -> tuple[str, ...]:
    """The strings of a list-like option."""
    if isinstance(values, tuple) and not values:  # The default, on every call of `segment`.
        return ()
    items = _items(option, values)
    for item in items:
        if not isinstance(item, str):
            raise InputError("bad_option", "strings", option=option, value=_shown(item))
    return tuple(map(str, items))


def phrase_pairs(equivalents: Equivalents) -> tuple[tuple[str, str], ...]:
    given = equivalents.items() if isinstance(equivalents, Mapping) else equivalents
    pairs = []
    for item in _items("equivalents", given):
        if not isinstance(item, tuple | list) or len(item) != 2:
            raise InputError("bad_option", "pairs", option="equivalents", value=_shown(item))
        phrase, counts_as = phrases("equivalents", item)
        pairs.append((phrase, counts_as))
    return tuple(pairs)


def _check_switch(option: str, value: object) -> None:
    if not isinstance(value, bool):
        raise InputError("bad_option", "switch", option=option, value=_shown(value))


def _check_choice(option: str, value: object, choices: Sequence[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError("bad_option", "choice", option=option, value=_shown(value), of=choices)


def _check_number(option: str, value: Any, low: float, high: float) -> None:
    """It must be whole, unless its limits are floats."""
    if type(value) not in (int, type(low)) or not low <= value <= high:
        kind = "whole" if type(low) is int else "number"
        limits = {"low": int(low), "high": int(high)}
        raise InputError("bad_option", kind, option=option, value=_shown(value), **limits)


def _shown(value: object) -> str:
    return repr(value)[:60]
