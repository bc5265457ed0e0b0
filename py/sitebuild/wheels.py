"""The Python that the browser gets: the core, the model, and the pinned third-party wheels."""

import subprocess
import sys
import tempfile
from pathlib import Path

from amtiet.version import __version__
from sitebuild.output import Files, fingerprint, read_tree, read_zip, zipped
from sitebuild.paths import CACHE, ROOT

WHEEL_METADATA = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def core_sources() -> Files:
    """The package without its command."""
    files = read_tree(ROOT / "py" / "amtiet")
    return {f"amtiet/{name}": files[name] for name in files if not name.startswith("cli/")}


def model_wheel() -> Files:
    package = "amtiet_model"
    info = f"{package}-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {package}\nVersion: {__version__}\n"
    files = {f"{package}/{name}": file for name, file in read_tree(ROOT / "py" / package).items()}
    files |= {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": WHEEL_METADATA.encode(),
        f"{info}/RECORD": b"",
    }
    return {f"{package}-{__version__}-py3-none-any.whl": zipped(files)}


def wheel_modules(wheel: bytes) -> list[str]:
    """The names by which a compiled wheel is imported, which need not be its own."""
    names = {path.split("/")[0].removesuffix(".pyc") for path in read_zip(wheel)}
    return sorted(filter(str.isidentifier, names))


def third_party_wheels(python_version: str) -> Files:
    pins = ROOT / "requirements" / "browser.txt"
    folder = CACHE / f"wheels-{fingerprint({python_version: pins.read_bytes()})}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        partial = Path(tempfile.mkdtemp(dir=CACHE))
        # Left to itself, pip would choose for the Python that runs the build.
        target = ["--only-binary=:all:", "--platform=any", f"--python-version={python_version}"]
        download = [sys.executable, "-m", "pip", "download", "--no-deps", *target]
        done = subprocess.run([*download, "-r", pins, "-d", partial], capture_output=True)
        if done.returncode:
            sys.exit(f"{done.stderr.decode()}Could not download {pins.name}. Is the network up?")
        partial.rename(folder)
    return read_tree(folder, "*.whl")
