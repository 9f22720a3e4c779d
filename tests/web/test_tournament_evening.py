"""A whole evening against the real command, which is killed again and again."""

import csv
import io
import threading
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from homestretch import Record
from homestretch.client import Client, ServerError
from homestretch.records.verify import verify
from tests.servers import Command, eventually

pytestmark = pytest.mark.slow

ROUNDS = 4
NO_SHOW, LATE = "P3", "P17"


def play(table):
    """With one token, there is never a choice."""
    for _ in table.updates():
        while table.view.my_turn:
            if table.view.is_chance:
                table.act("roll")
            else:
                table.play(table.view.moves[0].notation)


def count(records):
    """Points, meetings, who sat in each round, and who missed one."""
    points, met, seated = Counter(), Counter(), {n: [] for n in range(1, ROUNDS + 1)}
    missed = []
    for record in records:
        pair = [record.tags["Seat0"], record.tags["Seat1"]]
        number = int(record.tags["Round"].partition(".")[0])
        if absent := [pair[int(seat)] for seat in record.tags.get("Absent", "").split()]:
            points.update(set(pair) - set(absent))
            missed += [(name, number) for name in absent]
        else:
            # By the rules alone, and not by what the record says of its result.
            verify(record)
            points[pair[record.final.places.index(1)]] += 1
        met[frozenset(pair)] += 1
        seated[number] += pair
    return points, met, seated, missed


def test_seventeen_entrants_and_four_rounds(tmp_path, database):
    with (
        Command(tmp_path, "serve", "--database", database) as server,
        ThreadPoolExecutor(17) as pool,
    ):
        event = Client(server.url).create_tournament(
            "ludo", system="swiss", rounds=ROUNDS, seats=2, wait=10, preset="quick", tokens=1
        )
        people = {f"P{n}": Client(server.url, patience=120) for n in range(1, 18)}
        for name in list(people)[:-1]:
            people[name].enter(event.link, name=name)

        def restart():
            server.kill()
            server.start()

        for number in range(1, ROUNDS + 1):
            if number == 3:
                # Killed while the round is being made. The organiser asks again.
                def start():
                    with suppress(ServerError):
                        event.act("start", round=3)

                (starting := threading.Thread(target=start)).start()
                eventually(lambda: people["P1"].tournament(event.link).view.round == 3)
                restart()
                starting.join()
                event.act("start", round=3)
            else:
                event.next_round()
            come = [
                client.table(listed.id)
                for name, client in people.items()
                for listed in client.games()
                if listed.status != "over" and (name, number) != (NO_SHOW, 1)
            ]
            games = [pool.submit(play, table) for table in come]
            if number == 1:
                people[LATE].enter(event.view.code, name=LATE)
            if number == 2:
                # Killed with one game just over, and others under way.
                wait(games, return_when=FIRST_COMPLETED)
                before = {row.name: row.points for row in event.standings()}
                restart()
                assert all(row.points >= before[row.name] for row in event.standings())
            for game in games:
                game.result()
            # The no-show is back for the third round, as is anyone whom a busy machine made late.
            eventually(lambda: (view := event.refresh()).is_between_rounds or view.is_over)
            for each in event.view.entrants if number < ROUNDS else ():
                if each.entry == "out" and (each.name, number) != (NO_SHOW, 1):
                    people[each.name].enter(event.link)

        assert event.refresh().is_over
        records = Record.parse_all(event.records())
        tables = {listed.id for client in people.values() for listed in client.games()}
        standings, listed = event.standings(), list(csv.DictReader(io.StringIO(event.csv())))

    assert sorted(each.tags["Table"] for each in records) == sorted(tables)
    assert len(records) == 8 * ROUNDS
    points, met, seated, missed = count(records)
    assert (NO_SHOW, 1) in missed
    assert len(missed) < len(records) / 2
    assert [set(people) - set(seated[n]) for n in (1, 2)] == [{LATE}, {NO_SHOW}]
    byes = [name for n in (3, 4) for name in people if name not in seated[n]]
    points.update(byes)
    assert (len(set(byes)), max(met.values())) == (2, 1)
    counted = {name: points[name] for name in people}
    assert {row.name: row.points for row in standings} == counted
    assert {row["name"]: float(row["points"]) for row in listed} == counted
    assert [row.points for row in standings] == sorted(counted.values(), reverse=True)
