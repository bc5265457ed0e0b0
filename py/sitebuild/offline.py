"""The service worker, with the list of every file that it must keep."""

import json
from typing import Any

from amtiet.messages import LANGUAGES
from sitebuild.output import Files, fingerprint, integrity
from sitebuild.paths import SITE
from sitebuild.runtime import runtime_files
from sitebuild.text import read_text


def service_worker(site: Files, runtime: Any, script: bytes) -> bytes:
    """The `Release` of site/sw.js, then that script."""
    kept_unpacked = {file["url"]: file for file in runtime_files(runtime)}
    files = [
        {
            "url": name,
            # With no revision Workbox may use the HTTP cache, which has what the page loaded.
            "revision": None if _is_versioned(name) else fingerprint({name: content}),
            "integrity": integrity(content),
        }
        for name, content in site.items()
        if name not in kept_unpacked
    ]
    release = {"files": files, "runtime": list(kept_unpacked.values()), "text": stand_in_text()}
    return f"self.release = {json.dumps(release, ensure_ascii=False)};\n".encode() + script


def stand_in_text() -> dict[str, dict[str, str]]:
    """For the two pages that stand in for one that is not there, in either edition."""
    path = SITE / "layout" / "stand-in.toml"
    return {language: read_text([path], language) for language in LANGUAGES}


def _is_versioned(name: str) -> bool:
    return name.startswith(("assets/", "runtime/"))
