"""Compiles an archive's sources to bytecode. It runs inside Pyodide, whose bytecode that must be.

Pyodide otherwise compiles each module that it imports at every start, which is most of its wait.
"""

import csv
import io
import marshal
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.util import MAGIC_NUMBER, source_hash


def precompile(source: str, target: str) -> None:
    files = {}
    with zipfile.ZipFile(source) as archive:
        for path in archive.namelist():
            if path.endswith("/"):
                continue
            content = archive.read(path)
            if path.endswith(".py"):
                files[path + "c"] = _bytecode(path, content)
            else:
                files[path] = content
    with zipfile.ZipFile(target, "w") as archive:
        for path, content in files.items():
            if path.endswith(".dist-info/RECORD"):
                content = _record(files, path)
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)


def _bytecode(path: str, source: bytes) -> bytes:
    """An unchecked hash-based .pyc (PEP 552) without docstrings: the same bytes at each build."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source) + marshal.dumps(code)


def _record(files: dict[str, bytes], own_path: str) -> bytes:
    record = io.StringIO()
    for path, content in files.items():
        digest = urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
        facts = ("", "") if path == own_path else (f"sha256={digest}", len(content))
        csv.writer(record).writerow([path, *facts])
    return record.getvalue().encode()
