"""Scripts, styles and fonts."""

import json
import posixpath
import re
from typing import NamedTuple

from sitebuild.node import run_node
from sitebuild.output import Files, read_tree
from sitebuild.paths import NODE_MODULES, SITE

FONTS = [("source-serif-4", 400), ("source-sans-3", 400), ("source-sans-3", 600)]
FONT_SUBSETS = ("latin", "vietnamese")
# The order in which they cascade.
STYLES = (
    "theme",
    "page",
    "prose",
    "controls",
    "figure",
    "frame",
    "chips",
    "meanings",
    "tables",
    "quiz",
    "engine",
    "print",
)

_STATIC_IMPORT = re.compile(r'\b(?:from|import)"(\.[^"]+)"')


class Assets(NamedTuple):
    # By their paths under site/, so that the modules' relative imports hold.
    files: Files
    service_worker: bytes
    engine_worker: bytes
    # The npm packages that have a part in them.
    packages: list[str]


def collect_assets() -> Assets:
    fonts, font_faces = _fonts()
    shared = b"".join((SITE / "styles" / f"{name}.css").read_bytes() for name in STYLES)
    found = read_tree(SITE, "*.js") | read_tree(SITE, "*.css")
    sources = {name: found[name].decode() for name in found if not name.startswith("styles/")}
    minified = run_node("minify.js", sources | {"site.css": font_faces + shared.decode()})
    files = {name: code.encode() for name, code in minified["files"].items()}
    workers = files.pop("sw.js"), files.pop("js/engine/worker/main.js")
    families = dict.fromkeys(f"@fontsource/{family}" for family, _ in FONTS)
    return Assets(files | fonts, *workers, [*minified["packages"], *families])


def _fonts() -> tuple[Files, str]:
    files, faces = {}, ""
    for family, weight in FONTS:
        package = NODE_MODULES / "@fontsource" / family
        ranges = json.loads((package / "unicode.json").read_bytes())
        for subset in FONT_SUBSETS:
            name = f"{family}-{subset}-{weight}-normal.woff2"
            files[f"fonts/{name}"] = (package / "files" / name).read_bytes()
            faces += (
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
                f'font-display: swap; src: url("fonts/{name}") format("woff2"); '
                f"unicode-range: {ranges[subset]}; }}\n"
            )
    return files, faces


def module_graph(assets: Files, *entries: str) -> list[str]:
    """The entries and all that they import, for a page to preload in one round trip."""
    found = list(entries)
    for module in found:
        for target in _STATIC_IMPORT.findall(assets[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return found
