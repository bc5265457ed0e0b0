"""The whole build, in order."""

import gzip
import os

from amtiet.version import __version__
from sitebuild.assets import collect_assets
from sitebuild.notices import collect_notices
from sitebuild.offline import service_worker, stand_in_text
from sitebuild.output import Files, add_versioned, read_tree
from sitebuild.pages import PREFIXES, load_pages
from sitebuild.paths import SITE
from sitebuild.render import render_pages
from sitebuild.runtime import add_runtime, pyodide_info
from sitebuild.wheels import third_party_wheels


def build_site() -> Files:
    site = read_tree(SITE / "static")
    third_party = third_party_wheels(pyodide_info()["python"])
    editions = {language: load_pages(language) for language in PREFIXES}
    assets = collect_assets()
    runtime = add_runtime(site, third_party, assets.engine_worker, editions["vi"])
    assets_folder = add_versioned(site, "assets", assets.files)
    # Sharing metadata needs absolute addresses. Nothing else does.
    address = os.environ.get("SITE_URL", "").rstrip("/")
    site |= render_pages(
        editions,
        assets.files,
        assets_folder=assets_folder,
        runtime=runtime,
        notices=collect_notices(third_party, assets.packages),
        download_megabytes=round(sum(len(gzip.compress(file, 1)) for file in site.values()) / 1e6),
        site_url=address and address + "/",
        stand_in_text=stand_in_text(),
        version=__version__,
    )
    return site | {"sw.js": service_worker(site, runtime, assets.service_worker), ".nojekyll": b""}
