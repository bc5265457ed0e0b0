import os
from importlib import import_module

import pytest
from hypothesis import settings

from sitebuild.data import HOW_TO_GET, VARIABLE, data_folder
from sitebuild.paths import ROOT

# pytest's own `pythonpath` does not reach the processes that tests start.
os.environ["PYTHONPATH"] = str(ROOT / "py")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Hypothesis also draws the constants of whichever of our modules are loaded. Without this, its
# examples would depend on which tests a process happened to run before.
for source in sorted((ROOT / "py").glob("amtiet*/**/*.py")):
    if source.stem != "__main__":
        parts = source.relative_to(ROOT / "py").with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))


@pytest.fixture(scope="session")
def cases():
    return ROOT / "tests" / "cases"


@pytest.fixture(scope="session")
def public_data():
    folder = data_folder()
    if not folder.is_dir():
        if os.environ.get(VARIABLE):
            pytest.fail(f"{VARIABLE} is {folder}, which is not a folder")
        pytest.skip(f"needs the public test sets: {HOW_TO_GET}")
    return folder
