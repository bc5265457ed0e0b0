"""The files of a built site, held in memory until all of them are ready."""

import base64
import hashlib
import io
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def integrity(content: bytes) -> str:
    """A Subresource Integrity value."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def add_versioned(site: Files, parent: str, files: Mapping[str, bytes]) -> str:
    """Put files in a folder named after their content, and return it.

    A page names such folders, so it can never load a file of another release.
    """
    folder = f"{parent}/{fingerprint(files)}/"
    site.update({folder + name: content for name, content in files.items()})
    return folder


def read_tree(folder: Path, pattern: str = "*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def write_tree(files: Mapping[str, bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def read_zip(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Neither compressed nor dated."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in files.items():
            archive.writestr(zipfile.ZipInfo(name), member)
    return content.getvalue()
