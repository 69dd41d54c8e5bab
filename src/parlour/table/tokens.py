"""Codes, tokens and keys."""

import hashlib
import re
import secrets

# No look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels, so that no code spells anything.
_ALPHABET = "CDFHJKMNPRTVWXY3479"
_CODE = re.compile(r"[A-Za-z2-9]{4,6}")


def new_code(tables: int) -> str:
    """Longer on a busy server, where a guess would otherwise hit some table."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(5 if tables < 500 else 6))


def read_code(typed: str) -> str | None:
    code = typed.strip()
    return code.upper() if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """Tokens are random and long, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def new_seed() -> int:
    return secrets.randbits(63)
