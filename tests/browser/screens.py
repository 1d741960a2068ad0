"""A browser window that fails its test on any console error or accessibility fault."""

import re

from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 820}
PHONE = {"width": 375, "height": 740}
FINISH_TRANSITIONS = """
    document.getAnimations().forEach((each) => each instanceof CSSTransition && each.finish())
"""


class Screen:
    def __init__(self, context, origin):
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.origin = origin
        self.errors = []
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def _hear(self, line):
        # htmx logs these two when a later request takes an earlier one's place, as it should.
        overtaken = line.text.startswith(("htmx:sendAbort", "htmx:afterRequest"))
        if line.type == "error" and not overtaken:
            self.errors.append(line.text)

    def sign_in(self, viewer):
        client = Client()
        client.force_login(viewer.user, "campaign.accounts.backends.Backend")
        name = settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": client.cookies[name].value, "url": self.origin}
        self.page.context.add_cookies([cookie])
        return self

    def open(self, path):
        self.page.goto(self.origin + path)

    def go(self, name):
        """Follow a link of the top bar."""
        menu = self.page.get_by_role("navigation", name="Main")
        if (toggle := menu.locator(".navbar-toggler")).is_visible():
            toggle.click()
        menu.get_by_role("link", name=name, exact=True).click()

    def press(self, name):
        main = self.page.get_by_role("main")
        named = main.get_by_role("button", name=name).or_(main.get_by_role("link", name=name))
        named.and_(main.locator(":not(.term)")).first.click()
        self.page.wait_for_load_state()  # Until then, htmx hears nothing on a new page.

    def fill(self, label, value):
        # A required field's label ends in a hidden asterisk.
        self.page.get_by_label(re.compile(rf"^\s*{re.escape(label)}\W*$")).first.fill(str(value))

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).first.select_option(label=option)

    def sees(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)

    def token(self, name):
        return self.page.locator(".token", has_text=name).first

    def tap(self, target):
        """Click on the battle page, and wait for its answer to be drawn."""
        self.page.locator("#panel").evaluate("panel => (panel.dataset.stale = '')")
        (self.page.locator(target) if isinstance(target, str) else target).click()
        expect(self.page.locator("#panel:not([data-stale])")).to_be_attached()

    def check(self):
        self.page.wait_for_load_state()
        # What is half faded has no contrast to speak of. A hit's figure fades for good.
        self.page.evaluate(FINISH_TRANSITIONS)
        results = Axe().run(self.page, context={"exclude": [".change"]})
        assert not results.violations_count, results.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert not self.errors
