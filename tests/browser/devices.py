"""Phones, tablets and TVs, each with cookies and storage of its own."""

from urllib.parse import urlsplit

from tests.support.server import HOST

SIZES = {"phone": (390, 844), "tablet": (1024, 768), "laptop": (1366, 800), "tv": (1920, 1080)}


class Devices:
    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.contexts = []
        self.faults = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for context in self.contexts:
            context.close()
        assert failure or not self.faults, self.faults

    def open(self, size, path=None, **options):
        """A signed-out page, on plain HTTP. `size` is a name in SIZES, or a width and a height.

        If it is led to HTTPS, it goes past the certificate's warning.
        """
        width, height = SIZES.get(size, size)
        options = {"base_url": self.server.url, "ignore_https_errors": True, **options}
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error))
        context.on("request", self._check_host)
        self.contexts.append(context)
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    def secure(self, size, path=None, **options):
        """A signed-out page, on HTTPS."""
        return self.open(size, path, **{"base_url": self.server.secure_url, **options})

    def staff(self, size, path=None, role="official", name="Olga", **options):
        """A page that is signed in."""
        page = self.secure(size, "/healthz", **options)
        self.sign_in(page, self.server.director.post("/invites", role=role)["code"], name)
        if path:
            page.goto(path)
        return page

    def member(self, size, api, path=None, **options):
        """A page on which the member from `server.member` is signed in."""
        page = self.secure(size, **options)
        cookie = {"name": self.server.member_cookie, "value": api.token}
        page.context.add_cookies([{**cookie, "url": self.server.secure_url}])
        if path:
            page.goto(path)
        return page

    @staticmethod
    def sign_in(page, code, name):
        status = page.evaluate(
            """async (body) => (await fetch("/api/v1/signin", {
                method: "POST", body: JSON.stringify(body),
                headers: { "Content-Type": "application/json" },
            })).status""",
            {"code": code, "name": name},
        )
        assert status == 200

    def _check_host(self, request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname != HOST:
            self.faults.append(f"A page asked another host for {request.url}")


def resize(page, width, height):
    """A page that measures itself takes a few frames to follow."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")
