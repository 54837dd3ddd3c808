"""Whether a request may carry secrets: it came over TLS, or never left the laptop."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from werkzeug import Request
from werkzeug.middleware.proxy_fix import ProxyFix

from venue_app.errors import SignedOut
from venue_app.loopback import is_loopback

FORWARDING_HEADERS = re.compile(r"HTTP_(FORWARDED|X_FORWARDED|VIA|X_REAL_IP)")


@dataclass(frozen=True)
class Authority:
    """The venue's own certificate authority. Browsers warn of it until they trust it."""

    name: str
    certificate: bytes  # As DER.

    @property
    def fingerprint(self) -> str:
        return sha256(self.certificate).hexdigest().upper()


@dataclass(frozen=True)
class Https:
    """How browsers reach this server over HTTPS."""

    plain_port: int = 8066
    port: int | None = 8067  # None where only a proxy speaks TLS.
    url: str | None = None  # Set where a proxy, or a league's certificate, fixes the address.
    proxied: bool = False
    authority: Authority | None = None  # None where browsers trust the certificate already.

    def is_confidential(self, request: Request) -> bool:
        return request.is_secure or self.is_laptop(request)

    def is_laptop(self, request: Request) -> bool:
        """A proxy that adds no headers looks just like the laptop, so behind one nothing is."""
        return (
            not self.proxied
            and is_loopback(request.remote_addr)
            and is_loopback(_hostname(request))
            and not FORWARDING_HEADERS.search(" ".join(request.environ))
        )

    def secure_origin(self, request: Request) -> str:
        return self.url or f"https://{_hostname(request)}{f':{self.port}' if self.port else ''}"

    def plain_origin(self, request: Request) -> str:
        if request.is_secure:
            return f"http://{_hostname(request)}:{self.plain_port}"
        return f"http://{request.host}"

    def is_own_origin(self, origin: str, request: Request) -> bool:
        """A proxy may not pass on the host that the browser asked for."""
        return origin in (f"{'https' if request.is_secure else 'http'}://{request.host}", self.url)

    def refusal(self, request: Request) -> SignedOut:
        """A 401, at which a pad keeps its unsent plays and offers to sign in."""
        url = self.secure_origin(request)
        message = f"Sign-ins, passwords and codes are taken only over HTTPS. Reload, or use {url}"
        return SignedOut(message, code="https-required", https=url)


def from_this_computer(request: Request) -> bool:
    sender = request.remote_addr or "127.0.0.1"
    return is_loopback(sender) or sender == request.environ.get("SERVER_NAME")


def believing_local_proxy(app: WSGIApplication) -> WSGIApplication:
    """Take the scheme and the client's address from a proxy on this computer, and nobody else."""
    forwarded = ProxyFix(app, x_for=1, x_proto=1)

    def respond(environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        from_proxy = is_loopback(environ.get("REMOTE_ADDR"))
        return (forwarded if from_proxy else app)(environ, start_response)

    return respond


def _hostname(request: Request) -> str:
    return re.sub(r":\d+$", "", request.host)
