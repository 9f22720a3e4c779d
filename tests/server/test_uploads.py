from homestretch.server.study.library import Library
from tests.server.test_hosts import ANA, BO, hosts, on_a_loop


@on_a_loop
async def test_two_players_who_upload_one_game_each_have_their_own(tmp_path):
    async with hosts(str(tmp_path / "test.db"), 1) as (host,):
        library, record = Library(host), b'[Game "ludo"]\n\nd1 d2\n'
        (hers,), (his,) = await library.add(ANA, record), await library.add(BO, record)
        await library.delete(ANA, hers.id)
        assert (await library.of_player(ANA), await library.of_player(BO)) == ([], [his])
