"""A browser tab, and the checks that every page must pass."""

import os
from pathlib import Path

from playwright.sync_api import Browser, ConsoleMessage, Locator, expect

from gateway import Caller, Gateway

AXE = Path(__file__).parents[1] / "peers/node_modules/axe-core/axe.min.js"
DESKTOP, PHONE = {"width": 1360, "height": 900}, {"width": 375, "height": 740}
PATIENCE_MS = 25_000  # Less than a page's own polling, so only the event feed can bring news in time.


class Tab:
    def __init__(self, chromium: Browser, site: Gateway):
        self.site = site
        self.errors: list[str] = []
        self.page = chromium.new_context(base_url=site.url, viewport=DESKTOP).new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note(self, message: ConsoleMessage):
        # Chromium logs every 4xx, and the API's refusal of a form is an ordinary event.
        is_refusal = "status of 4" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not is_refusal:
            self.errors.append(f"{message.location['url']}: {message.text}")

    def sign_in(self, user: Caller, path: str = "/dashboard"):
        name, _, value = user.headers["Cookie"].partition("=")
        self.page.context.add_cookies([{"name": name, "value": value, "url": self.site.url}])
        self.page.goto(path)

    @property
    def dialog(self) -> Locator:
        """The one on top."""
        return self.page.locator("dialog[open]").last

    def press(self, label: str, within: Locator | None = None):
        (within or self.page).get_by_role("button", name=label, exact=True).click()

    def fill(self, values: dict[str, str], within: Locator | None = None):
        for label, value in values.items():
            (within or self.page).get_by_role("textbox", name=label, exact=True).fill(value)

    def submit(self, label: str, values: dict[str, str], within: Locator | None = None):
        """Opens the dialog behind a button, fills it in, and sends it."""
        self.press(label, within)
        self.fill(values, self.dialog)
        self.press(label, self.dialog)

    def confirm(self):
        self.page.locator("#confirm [value=yes]").click()

    def sees(self, text: str):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def flaws(self) -> list[str]:
        """What axe finds serious as the page stands, and whether the page is wider than a phone."""
        self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [it for it in violations if it["impact"] in ("serious", "critical")]
        flaws = [f"{it['id']} at {it['nodes'][0]['html']}" for it in serious]
        size = self.page.viewport_size
        self.page.set_viewport_size(PHONE)
        if self.page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            flaws.append("wider than a phone")
        self.page.set_viewport_size(size)
        return [f"{self.page.url}: {flaw}" for flaw in flaws]

    def photograph(self, name: str):
        """Saves the page at both widths and in the dark, if SCREENSHOTS names a folder."""
        if not (folder := os.environ.get("SCREENSHOTS")):
            return
        before = self.page.viewport_size
        for look, size, scheme in [("dark", DESKTOP, "dark"), ("phone", PHONE, "light"), ("desktop", DESKTOP, "light")]:
            self.page.emulate_media(color_scheme=scheme)
            self.page.set_viewport_size(size)
            self.page.screenshot(path=f"{folder}/{name}.{look}.png", full_page=not self.dialog.count())
        self.page.set_viewport_size(before)
