"""A player is a device's secret token, of which we keep only a hash."""

import hashlib
import re
import secrets

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    """Tokens are long and random, so there is nothing for a slow hash to protect."""
    return hashlib.sha256(token.encode()).hexdigest()
