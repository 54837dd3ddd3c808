"""Reaching a staff page as a person does."""

import re

from playwright.sync_api import expect


def go(page, label):
    """By its tab, or else from under "More"."""
    tabs = page.get_by_role("navigation", name="Staff pages")
    expect(tabs).to_be_visible()
    tab = tabs.get_by_role("link", name=label, exact=True)
    if tab.count():
        tab.click()
    else:
        tabs.get_by_role("button").click()
        page.get_by_role("dialog").get_by_role("link", name=re.compile(f"^{label} ")).click()
