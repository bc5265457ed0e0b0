"""How every desktop group measures.

Time is processor time, the median of passes taken in turn. Before each pass, everything that
either side has remembered about text is forgotten. Imports, compiled patterns, fixed tables and
loaded models stay, on both sides. Memory is how far the first pass raises the resident size of a
new process, so the input is not counted, and a figure of a few megabytes is noise.
"""

import functools
import gc
import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

from amtiet.segmentation.model import Lexicon, shipped_model
from amtiet.text.characters import LazyTable
from bench.report import Skipped

_FEWEST_PASSES, _MOST_PASSES = 3, 101
_RESIDENT_UNIT = 1 if sys.platform == "darwin" else 1024
_LRU_CACHE = type(functools.lru_cache(print))


class Measure(NamedTuple):
    answer: Any
    seconds: float
    peak_bytes: int


def measure(*works, seconds=0.7, clock=time.process_time):
    """A `Measure` for each function. Each returns a small answer that can be pickled.

    Passes go on for about `seconds`. Work that takes longer than that is timed once.
    """
    first = [apart(functools.partial(_first_pass, work, clock)) for work in works]
    if min(found.seconds for found in first) >= seconds:
        return first
    medians = apart(lambda: _medians(works, seconds, clock))
    return [found._replace(seconds=median) for found, median in zip(first, medians, strict=True)]


def load_model():
    """Both of the segmenter's lexicons, so that no pass is timed with building one."""
    return shipped_model().cased, shipped_model().caseless


def apart(work):
    """What `work` returns in a process of its own, which leaves this one's heap as it was."""
    if not hasattr(os, "fork"):
        raise Skipped("all of it, since this system cannot fork a process")
    # An initialiser's arguments are inherited and not pickled, so the work may be a closure.
    fork = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(1, fork, _inherited.append, (work,)) as process:
        return process.submit(_run_inherited).result()


_inherited = []


def _run_inherited():
    return _inherited.pop()()


def _first_pass(work, clock):
    caches = _text_caches()
    before = _peak_resident()
    answer, seconds = _cold_pass(work, clock, caches)
    return Measure(answer, seconds, _peak_resident() - before)


def _medians(works, seconds, clock):
    for work in works:  # For late imports, whose caches must be found too.
        work()
    caches, rounds = _text_caches(), []
    while len(rounds) < _FEWEST_PASSES or (
        len(rounds) < _MOST_PASSES and sum(map(sum, rounds)) < seconds
    ):
        rounds.append([_cold_pass(work, clock, caches)[1] for work in works])
    return list(map(statistics.median, zip(*rounds, strict=True)))


def _cold_pass(work, clock, caches):
    for forget in caches:
        forget()
    # Neither side should pay for the collector's walks over the other's modules.
    gc.collect()
    gc.freeze()
    start = clock()
    answer = work()
    return answer, clock() - start


def _text_caches():
    """What empties each cache of text. These have a bound, which fixed tables and models do not."""
    found = []
    for thing in gc.get_objects():
        if type(thing) in (LazyTable, Lexicon):
            found.append(thing.clear)
        elif type(thing) is _LRU_CACHE and thing.cache_info().maxsize:
            package = (getattr(thing, "__module__", None) or "").partition(".")[0]
            if package in ("amtiet", "sacrebleu", "jiwer", "pyvi"):
                found.append(thing.cache_clear)
    return found


def _peak_resident():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RESIDENT_UNIT


def measure_commands(*commands, folder):
    """`measure` for whole processes, by the wall clock. An answer is the standard output."""
    works = [
        functools.partial(subprocess.check_output, command, cwd=folder) for command in commands
    ]
    found = measure(*works, seconds=3, clock=time.perf_counter)
    return [
        one._replace(peak_bytes=_command_peak(command, folder))
        for one, command in zip(found, commands, strict=True)
    ]


def _command_peak(command, folder):
    """A process starts with its parent's peak, so a small parent has to start it."""
    parent = (
        "import resource, subprocess, sys; subprocess.check_output(sys.argv[1:]); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = subprocess.check_output([sys.executable, "-c", parent, *command], cwd=folder)
    return int(peak) * _RESIDENT_UNIT
