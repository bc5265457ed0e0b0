"""The service worker, with the list of every file that it must keep."""

import json

from sitebuild.output import Files, fingerprint, integrity


def service_worker(site: Files, script: bytes) -> bytes:
    entries = [
        {
            "url": name,
            # With no revision Workbox may use the HTTP cache, which already has the runtime.
            "revision": None if _is_versioned(name) else fingerprint({name: content}),
            "integrity": integrity(content),
        }
        for name, content in site.items()
    ]
    return f"self.siteFiles = {json.dumps(entries)};\n".encode() + script


def _is_versioned(name: str) -> bool:
    return name.startswith(("assets/", "runtime/"))
