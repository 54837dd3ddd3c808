"""Scripts, styles and fonts: compressed, and cached by the browser until the next upgrade."""

import gzip
import posixpath
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.security import safe_join

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the pages inside the package. A checkout has them beside it.
ROOT = _PACKAGE / "pages" if (_PACKAGE / "pages").is_dir() else _PACKAGE.parent
FOLDERS = ("static", "kiosk")
PAD_WORKER = "pad/worker.js"  # It answers for pages outside its own folder.
RELATIVE_SCRIPT = re.compile(r'"(\.\.?/[^"\n]+\.js)"')
# Stated here because Windows takes them from a registry that is often wrong.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}

assets = Blueprint("assets", __name__)


@cache
def build() -> str:
    """A name for this set of files. It is part of their addresses."""
    digest = sha256()
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.*")):
        # The fonts are large, and a new release of one has a new size.
        content = b"%d" % path.stat().st_size if path.suffix == ".ttf" else path.read_bytes()
        digest.update(path.name.encode() + content)
    return digest.hexdigest()[:10]


def url(path: str) -> str:
    return f"/assets/{build()}/{path}"


@cache
def imported_by(*scripts: str) -> frozenset[str]:
    """These scripts and all of ours that they can load, at once or on demand."""
    found = list(scripts)
    for script in found:
        for name in RELATIVE_SCRIPT.findall((ROOT / script).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(script), name))
            if path not in found and "/vendor/" not in path and (ROOT / path).is_file():
                found.append(path)
    return frozenset(found)


@assets.get("/assets/<version>/<any(static, kiosk):folder>/<path:name>")
def asset(version: str, folder: str, name: str) -> Response:
    path = Path(safe_join(str(ROOT / folder), name) or "")
    try:
        modified, kind = path.stat().st_mtime_ns, TYPES[path.suffix]
    except (OSError, ValueError, KeyError):
        abort(404)
    packed = path.suffix != ".woff2" and request.accept_encodings["gzip"] > 0
    response = Response(_content(path, modified, packed), mimetype=kind)
    if packed:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    if name == PAD_WORKER:
        response.headers["Service-Worker-Allowed"] = "/"
    forever = "public, max-age=31536000, immutable"
    response.headers["Cache-Control"] = forever if version == build() else "no-store"
    return response


@lru_cache(maxsize=512)
def _content(path: Path, modified: int, packed: bool) -> bytes:
    return gzip.compress(path.read_bytes(), 6) if packed else path.read_bytes()
