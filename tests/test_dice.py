import hashlib
import hmac
from collections import Counter

from homestretch.core.dice import Dice, commitment
from homestretch.table.view import usual_range

SECRET = bytes(range(32)).hex()
DICE = Dice(SECRET, "example", ("a" * 32, "b" * 32))


def test_a_roll_is_the_first_byte_of_its_hmac_that_is_below_252():
    rejected = 0
    for number in range(1, 400):
        message = f"example:{'a' * 32},{'b' * 32}:roll:{number}:0".encode()
        digest = hmac.new(bytes(range(32)), message, hashlib.sha256).digest()
        assert DICE.roll(number) == next(byte for byte in digest if byte < 252) % 6 + 1
        rejected += digest[0] >= 252
    assert rejected


def test_the_commitment_is_the_hash_of_the_secrets_bytes():
    assert commitment(SECRET) == hashlib.sha256(bytes(range(32))).hexdigest()


def test_the_secret_the_table_and_every_seed_change_the_rolls():
    others = [
        Dice("ff" * 32, DICE.table, DICE.seeds),
        Dice(SECRET, "another", DICE.seeds),
        Dice(SECRET, DICE.table, ("a" * 32, "c" * 32)),
    ]
    assert len({tuple(map(dice.roll, range(1, 30))) for dice in (DICE, *others)}) == 4


def test_faces_and_shuffles_come_out_evenly():
    draws = range(1, 30_001)
    orders = (tuple(Dice(SECRET, str(n), ()).shuffle("x", (1, 2, 3))) for n in draws)
    for counts in (Counter(map(DICE.roll, draws)), Counter(orders)):
        assert len(counts) == 6
        # Chi-squared with 5 degrees of freedom is below 15.09 in 99 cases of 100.
        assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 15.09


def test_the_usual_range_is_the_binomials():
    assert [usual_range(count) for count in (0, 6, 60, 600)] == [(0, 0), (0, 4), (3, 18), (77, 124)]
