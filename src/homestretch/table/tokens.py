"""The secret tokens of devices and links, and the hashes under which they are stored."""

import hashlib
import re

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    """Tokens are long and random, so there is nothing for a slow hash to protect."""
    return hashlib.sha256(token.encode()).hexdigest()
