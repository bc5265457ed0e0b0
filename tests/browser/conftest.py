import pickle

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from browser.figures import open_ready, reset
from browser.hosting import Host
from sitebuild.checks import system_chromium
from sitebuild.site import build_site

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": system_chromium()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # Smooth scrolling only makes each click wait.
    return {**browser_context_args, "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def site_files(tmp_path_factory, worker_id):
    """Built once, by the first of the parallel processes to ask."""
    own = tmp_path_factory.getbasetemp()
    built = (own if worker_id == "master" else own.parent) / "site.pickle"
    with FileLock(built.with_suffix(".lock")):
        if not built.exists():
            built.write_bytes(pickle.dumps(build_site()))
    return pickle.loads(built.read_bytes())


@pytest.fixture(scope="session")
def site(site_files):
    """The address of the built site, under a sub-path, for tests that leave its server alone."""
    with Host(site_files) as running:
        yield running.url


@pytest.fixture
def host(site_files):
    """A server of the test's own, to stop, break or give a new release."""
    with Host(dict(site_files)) as running:
        yield running


@pytest.fixture(scope="module")
def shared_context(browser, browser_context_args):
    """For pages that several tests share, since each start of the engine takes a second or two."""
    context = browser.new_context(**browser_context_args | {"service_workers": "block"})
    yield context
    context.close()


@pytest.fixture(scope="module")
def opened(request, shared_context, site):
    return open_ready(shared_context.new_page(), site + request.module.LESSON)


@pytest.fixture
def lesson(opened):
    """The lesson that the test's module names as LESSON, in its default state."""
    reset(opened)
    return opened
