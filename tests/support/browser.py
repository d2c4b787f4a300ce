"""A real Chromium, and a real `memento ui`. Import the fixtures into a conftest."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.needs import require

WIDE, NARROW = {"width": 1280, "height": 900}, {"width": 360, "height": 740}


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@pytest.fixture(scope="module")
def browser():
    """For a module at a time, since Playwright holds this thread's event loop while it runs."""
    program = require(find_chromium(), "Chromium is not on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # a busy machine is no failure
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page that fails its test on a console error, an alert or a request to another machine.

    A test that expects an error takes it out of `page.faults`.
    """
    context = browser.new_context(viewport=WIDE)
    page = context.new_page()
    page.faults = []

    def stay_here(route):
        if urlsplit(route.request.url).hostname in (None, "127.0.0.1"):
            route.continue_()
        else:
            page.faults.append(f"request to {route.request.url}")
            route.abort()

    def answer(dialog):
        if dialog.type != "confirm":
            page.faults.append(f"{dialog.type}: {dialog.message}")
        dialog.accept()

    context.route("**/*", stay_here)
    page.on("console", lambda message: message.type in ("error", "warning") and page.faults.append(message.text))
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("dialog", answer)
    yield page
    context.close()
    assert page.faults == []


def fits_its_window(page):
    return page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


class Server(NamedTuple):
    address: str
    """As it was printed, with the token."""
    origin: str
    token: str

    def call(self, method, path, headers=None, **how):
        with requests.Session() as session:
            session.trust_env = False
            headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
            return session.request(method, self.origin + path, headers=headers, timeout=120, **how)

    def get(self, path, **params):
        response = self.call("GET", path, params=params)
        assert response.status_code == 200, response.text
        return response.json()


@contextmanager
def served(history):
    """`memento ui` on a free port, in the project's folder."""
    command = [sys.executable, "-m", "memento", "ui"]
    env = os.environ | {"OPENCODE_DB": str(history.close())}
    with subprocess.Popen(command, cwd=history.directory, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            origin, token = address.split("/#token=")
            yield Server(address, origin, token)
        finally:
            process.terminate()
