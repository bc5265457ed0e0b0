"""The licences of the third-party software that the site serves."""

import io
import json
import re
import zipfile
from email import message_from_bytes
from typing import NamedTuple

from sitebuild.output import Files
from sitebuild.paths import NODE_MODULES

_LICENCE_FILE = re.compile(r"(^|/)LICEN[SC]E[^/]*$")


class Notice(NamedTuple):
    name: str
    version: str
    source: str
    text: str


def collect_notices(wheels: Files, packages: list[str]) -> list[Notice]:
    from_wheels = {notice.name: notice for notice in map(_wheel_notice, wheels.values())}
    # Pyodide's package has no licence file. micropip's holds the same licence, MPL-2.0.
    with zipfile.ZipFile(io.BytesIO(next(wheels[n] for n in wheels if "micropip" in n))) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith("licenses/LICENSE"))
        pyodide = _npm_notice("pyodide", wheel.read(name).decode())
    return [pyodide, *from_wheels.values(), *map(_npm_notice, packages)]


def _wheel_notice(content: bytes) -> Notice:
    with zipfile.ZipFile(io.BytesIO(content)) as wheel:
        names = wheel.namelist()
        about = message_from_bytes(wheel.read(next(n for n in names if n.endswith("/METADATA"))))
        text = "\n\n".join(wheel.read(n).decode() for n in names if _LICENCE_FILE.search(n))
    name, version = about["Name"], about["Version"]
    return Notice(name, version, f"https://pypi.org/project/{name}/{version}/", text)


def _npm_notice(package: str, text: str = "") -> Notice:
    folder = NODE_MODULES / package
    about = json.loads((folder / "package.json").read_bytes())
    files = [path for path in sorted(folder.iterdir()) if _LICENCE_FILE.search(path.name.upper())]
    text = text or "\n\n".join(path.read_text(encoding="utf-8") for path in files)
    source = f"https://www.npmjs.com/package/{package}/v/{about['version']}"
    return Notice(package, about["version"], source, text or f"Licence: {about['license']}")
