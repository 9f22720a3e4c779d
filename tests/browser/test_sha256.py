"""The pages' own hashes, against Python's."""

import hashlib
import hmac
from random import Random

from scripts.chromium import PLAIN_HTTP_HOST

HASH_ALL = """async (pairs) => {
    const { hmac, sha256 } = await import("/static/js/dice/sha256.js");
    return pairs
        .map((pair) => pair.map((bytes) => Uint8Array.from(bytes)))
        .map(([key, message]) => [[...sha256(message)], [...hmac(key, message)]]);
}"""


def test_hashes_agree_with_python_at_every_length_around_a_block(person, server):
    page = person(url=f"http://{PLAIN_HTTP_HOST}:{server.port}").visit("/lobby").page
    assert page.evaluate("crypto.subtle") is None
    rng = Random(1)
    lengths = [*((each, each) for each in range(131)), (32, 0), (0, 32), (32, 9000)]
    pairs = [(rng.randbytes(key), rng.randbytes(message)) for key, message in lengths]
    found = page.evaluate(HASH_ALL, [[list(key), list(message)] for key, message in pairs])
    assert [(bytes(plain), bytes(keyed)) for plain, keyed in found] == [
        (hashlib.sha256(message).digest(), hmac.digest(key, message, "sha256"))
        for key, message in pairs
    ]
