"""What a notice says, and handing it to the push service."""

from babel.lists import format_list

from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Rate
from homestretch.server.notifier import Delivery, Notice
from homestretch.server.storage.notices import OFFER
from homestretch.table import view
from homestretch.table.event_text import say
from homestretch.table.permissions.common import is_over_days
from homestretch.table.state import INVITATION, REMATCH, TOURNAMENT, Table
from homestretch.web import languages
from homestretch.web.languages import ENGLISH, LANGUAGES, Translator
from homestretch.web.push import Push


class Notices:
    def __init__(self, host: Host) -> None:
        self.push = Push(host.store)
        self.subscribing = Allowance(Rate(200, 3_600), "too-many-requests")
        host.notifier.deliver = self.deliver

    def deliver(self, notice: Notice) -> Delivery:
        to, table = notice.to, notice.table
        voice = languages.voice(to.language if to.language in LANGUAGES else ENGLISH)
        title, body = _words(voice, notice)
        message = {"title": title, "body": body, "lang": voice.language, "count": notice.count}
        message |= {"tag": table.id, "url": f"{to.site}/tables/{table.id}"}
        return self.push.post(to, message, table.id, notice.seconds)


def are_sent_for(table: Table) -> bool:
    """Whether its game is slow, and has or awaits more people than one."""
    is_shared = len(table.owners) > 1 or any(seat.is_open for seat in table.seats)
    return is_shared and (table.setup.clock is None or is_over_days(table))


def _words(voice: Translator, notice: Notice) -> tuple[str, str]:
    table, game = notice.table, notice.table.game.title
    if notice.kind == OFFER and (offer := table.offer):
        return game, view.sentences(table, voice, say(f"offer-{offer.kind}", seat=offer.seat))[0]
    title = {
        INVITATION: voice("Come and play {game}"),
        REMATCH: voice("A rematch of {game}"),
        TOURNAMENT: voice("Your tournament game of {game} is ready"),
    }.get(notice.kind, voice("Your turn in {game}"))
    others = (seat for seat in table.seats if seat.owner not in (None, notice.to.player))
    names = [voice.name(seat.name, seat.colour) for seat in others]
    company = format_list(names, locale=voice.locale)
    return title.format(game=game), voice("With {names}").format(names=company)
