"""People at their browsers, who find things by the words on the page."""
from playwright.sync_api import expect

from campaign.models.campaigns import Campaign
from campaign.site.services.site_owner import owner_setup_path
from tests.support.programs import PHONE

PASSWORD = "plum brandy at dusk"
PATIENCE = 15_000


class Person:
    """Works in the open dialog if there is one, and otherwise on the page."""

    def __init__(self, page):
        self.page = page

    def press(self, label, within="main"):
        """A link or button, by its words or its label."""
        controls = f"{within} :is(a, button, summary):visible"
        name = f':is(:text-is("{label}"), [aria-label="{label}"])'
        self.page.locator(controls + name).first.click()
        return self

    def open(self, label, within="main"):
        self.press(label, within)
        self.page.wait_for_selector("dialog[open] h1")
        return self

    def choose(self, *labels):
        for label in labels:
            self.page.locator(f'{self._form()} label:has-text("{label}") input').first.check()
        return self

    def fill(self, **fields):
        for name, value in fields.items():
            field = self.page.locator(f"{self._form()} [name={name}]")
            if field.evaluate("field => field.localName") == "select":
                field.select_option(label=value)
            else:
                field.fill(str(value))
        return self

    def unfold(self):
        self.page.click(f"{self._form()} summary")
        return self

    def submit(self, label):
        """The dialog's button, which must close it."""
        self.press(label, "dialog")
        self.page.wait_for_selector("dialog[open]", state="detached")
        return self

    def follow(self, label, within="main"):
        with self.page.expect_navigation():
            self.press(label, within)
        return self

    def go(self, place):
        """By the navigation bar, or its menu."""
        link = self.page.locator(f'header a:has-text("{place}")').first
        if link.evaluate("link => link.closest('details') !== null"):
            self.page.click("header summary")
        with self.page.expect_navigation():
            link.click()
        return self

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text, timeout=PATIENCE)
        return self

    def sign_up(self, name):
        self.fill(name=name, username=name, password1=PASSWORD, password2=PASSWORD)
        with self.page.expect_navigation():
            self.page.click("main button.primary")
        return self

    def invite(self, role="Player"):
        self.go("Members").open("Invite people").choose(role).follow("Make the link", "dialog")
        return self.page.input_value("[aria-label=Link]")

    def import_sheet(self, title, rows):
        """As a European Excel saves it."""
        content = "\r\n".join(";".join(map(str, row)) for row in rows).encode("cp1252")
        self.go("Spreadsheets").follow("Import", f':is(li, .card):has(:text-is("{title}"))')
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": content}
        self.page.set_input_files("[name=file]", file)
        self.press("Preview").sees(rows[-1][0])
        with self.page.expect_navigation():
            self.page.click("button:text-matches('Import [0-9]+ changes')")
        return self

    def _form(self):
        return "dialog" if self.page.is_visible("dialog[open]") else "main"


def found_campaign(page, preset, **fields):
    """From the link that a new server prints. Returns Gail, on her dashboard, and the campaign."""
    page.goto(owner_setup_path())
    gail = Person(page).sign_up("Gail")
    gail.choose(preset).fill(name="Fenmarch", **fields).follow("Create campaign")
    return gail, Campaign.objects.get()


def join(new_page, link, name, **options):
    page = new_page(**{"viewport": PHONE} | options)
    page.goto(link)
    return Person(page).sign_up(name)
