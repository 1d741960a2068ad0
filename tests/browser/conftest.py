import os

import pytest
from playwright.sync_api import expect

from bin.launch import find_chromium
from tests.browser.screens import LAPTOP, Screen

# Playwright runs an event loop in the tests' thread, where Django would refuse to query.
os.environ.setdefault("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
expect.set_options(timeout=15_000)  # A busy machine is slow, not wrong.


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": find_chromium()}


@pytest.fixture
def new_screen(new_context, live_server):
    screens = []

    def open_screen(size=LAPTOP):
        screens.append(Screen(new_context(viewport=size), live_server.url))
        return screens[-1]

    yield open_screen
    assert [screen.errors for screen in screens if screen.errors] == []
