"""Sealing a snapshot's secrets under the recovery code, so that a lost stick signs nobody in.

Results are left in the clear, and so are the hashes of sign-in tokens, which are too long to guess.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from venue_app.store import files
from venue_app.store.ids import new_code, tidy_code

CODE_FILE = "recovery-code"
CODE_LENGTH = 24  # 105 bits, so a slow hash would add nothing.
NONCE_LENGTH = 12
NO_PASS_CODE = "sealed "

# For each table: its key, its secret column, and the SQL for what stands in that secret's place.
SECRETS = {
    "staff": (["id"], "pin", "NULL"),
    "players": (["id"], "pin", "NULL"),
    "members": (["id"], "password", "NULL"),
    "passes": (["id"], "code", f"'{NO_PASS_CODE}' || id"),
    "joins": (["id"], "changes", "NULL"),  # A merged account's password is among them.
    "writes": (["path", "key"], "reply", "'{}'"),  # A kept reply may hold any code.
}
# These are not sealed but left out, since play goes on after a snapshot: a one-time code may be
# spent, and a hand on screen is dealt again because its tiles may have been shown.
SHORT_LIVED = {
    "dealt_tables": "deal = NULL",
    "invites": "code = 'ended ' || id, expires_at = 0",
    "members": "link_hash = NULL, link_expires_at = NULL",
}


def codes_in(folder: Path) -> list[str]:
    """A data folder's recovery code, then any that its older snapshots are sealed under."""
    with suppress(OSError, ValueError):
        return list(map(tidy_code, (folder / CODE_FILE).read_text("ascii").split()))
    return []


def code_of(folder: Path) -> str:
    """The recovery code, in the groups that it is printed in. The first call makes it."""
    if not codes_in(folder):
        adopt(folder, new_code(CODE_LENGTH))
    return _grouped(codes_in(folder)[0])


def adopt(folder: Path, code: str) -> None:
    """Make this the folder's recovery code."""
    codes = dict.fromkeys([tidy_code(code), *codes_in(folder)])
    files.put(folder / CODE_FILE, "".join(f"{_grouped(each)}\n" for each in codes).encode())


def seal(connection: sqlite3.Connection, carried: dict[str, str], code: str) -> None:
    """Move the secrets, and the `carried` files, into one encrypted value."""
    secrets = {"files": json.dumps(carried)}
    for table, (key, column, blank) in SECRETS.items():
        has_it = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
        if not connection.execute(has_it, [table, column]).fetchone():
            continue  # The data is from an older release.
        rows = f"SELECT json_group_array(json_array({column}, {', '.join(key)})) FROM {table}"
        secrets[table] = connection.execute(rows).fetchone()[0]
        connection.execute(f"UPDATE {table} SET {column} = {blank}")
    drop_short_lived(connection)
    packed, nonce = zlib.compress(json.dumps(secrets).encode(), 1), os.urandom(NONCE_LENGTH)
    sealed = _cipher(code).encrypt(nonce, packed, None)
    connection.execute("CREATE TABLE sealed AS SELECT ? AS nonce, ? AS secrets", [nonce, sealed])


def is_sealed(connection: sqlite3.Connection) -> bool:
    return "sealed" in files.tables(connection)


def unseal(
    connection: sqlite3.Connection, codes: Iterable[str]
) -> tuple[str | None, dict[str, str]]:
    """Put the secrets back. Returns the code that opened them, if one did, and the files."""
    nonce, sealed = connection.execute("SELECT nonce, secrets FROM sealed").fetchone()
    connection.execute("DROP TABLE sealed")
    for code in codes:
        try:
            secrets = json.loads(zlib.decompress(_cipher(code).decrypt(nonce, sealed, None)))
        except InvalidTag:
            continue
        for table in SECRETS.keys() & secrets.keys():
            key, column, _ = SECRETS[table]
            same_key = " AND ".join(f"{name} = ?" for name in key)
            sql = f"UPDATE {table} SET {column} = ? WHERE {same_key}"
            connection.executemany(sql, json.loads(secrets[table]))
        return code, json.loads(secrets["files"])
    return None, {}


def drop_short_lived(connection: sqlite3.Connection) -> None:
    for table in SHORT_LIVED.keys() & files.tables(connection):
        connection.execute(f"UPDATE {table} SET {SHORT_LIVED[table]}")


def _cipher(code: str) -> AESGCM:
    return AESGCM(sha256(tidy_code(code).encode(errors="replace")).digest())


def _grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
