"""Results of slow steps, kept between builds under a hash of all that they depend on."""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from sitebuild.output import fingerprint
from sitebuild.paths import CACHE


def cache_path(step: str, inputs: Mapping[str, bytes]) -> Path:
    CACHE.mkdir(exist_ok=True)
    return CACHE / f"{step}-{fingerprint(inputs)}"


def cached(step: str, inputs: Mapping[str, bytes], make: Callable[[], bytes]) -> bytes:
    path = cache_path(step, inputs)
    if not path.exists():
        # Another build may be looking, so the file appears only when it is whole.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            partial = Path(scratch, step)
            partial.write_bytes(make())
            partial.replace(path)
    return path.read_bytes()
