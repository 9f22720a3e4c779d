"""The commands that start the server."""

import sys
import threading
import time
import webbrowser
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from homestretch import games
from homestretch.core.errors import HomestretchError
from homestretch.core.text import printable
from homestretch.web.serving import launch
from homestretch.web.serving.launch import DEFAULT_PORT, Address
from homestretch.web.serving.settings import (
    LogFormat,
    LogLevel,
    Settings,
    read_app,
    read_limits,
    read_proxies,
)
from homestretch.web.serving.tunnel import Tunnel

Lan = Annotated[bool, Option("--lan", help="Let phones on the same network join.")]
Share = Annotated[
    bool, Option("--share", help="Let friends anywhere join, through a cloudflared tunnel.")
]
Port = Annotated[int, Option(min=0, max=65_535, envvar="HOMESTRETCH_PORT", help="0 takes any.")]
Database = Annotated[
    str | None,
    Option(
        envvar="HOMESTRETCH_DATABASE",
        metavar="URL",
        help="sqlite:///PATH or postgresql://…; by default, a file in your data folder.",
    ),
]


def start(
    context: typer.Context,
    lan: Lan = False,
    share: Share = False,
    port: Port = DEFAULT_PORT,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    show_version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Ludo and Octiles. With no command, start the server for this computer and open the page."""
    if show_version:
        print(f"homestretch {version('homestretch')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return

    def show(address: Address, state: str) -> None:
        _announce(address, state, launch.default_database(), lan=lan, is_log=False)
        if not no_browser:
            # A browser in the terminal would otherwise hold the server up until it quits.
            threading.Thread(target=webbrowser.open, args=(address.local_url,)).start()

    wanted = Address("0.0.0.0" if lan else "127.0.0.1", port)
    tunnel = Tunnel(_tell) if share else None
    if running := launch.serve_once(wanted, lambda address: show(address, "is running"), tunnel):
        if share and not running.tunnel_url:
            raise HomestretchError(
                f"already running at {running.local_url}, with no tunnel."
                " Stop it with Ctrl-C, then start it with --share; no game is lost"
            )
        if lan and running.host != wanted.host:
            raise HomestretchError(
                f"already running at {running.local_url}, for this computer only."
                " Stop it with Ctrl-C, then start it with --lan; no game is lost"
            )
        show(running, "is already running")


def serve(
    host: Annotated[
        str, Option(envvar="HOMESTRETCH_HOST", help="0.0.0.0 listens on every interface.")
    ] = "127.0.0.1",
    lan: Lan = False,
    share: Share = False,
    port: Port = DEFAULT_PORT,
    database: Database = None,
    workers: Annotated[
        int,
        Option(min=1, max=256, envvar="HOMESTRETCH_WORKERS", help="Several need PostgreSQL."),
    ] = 1,
    proxy: Annotated[
        list[str] | None,
        Option(
            envvar="HOMESTRETCH_PROXY",
            metavar="ADDRESS",
            help="Believe the forwarded headers from this address or network. May be repeated.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        Option(
            envvar="HOMESTRETCH_LIMIT",
            metavar="NAME=VALUE",
            help="As address_connections=2000 or address_tables=5000/3600. May be repeated.",
        ),
    ] = None,
    drain: Annotated[
        int,
        Option(
            min=0,
            max=3600,
            envvar="HOMESTRETCH_DRAIN",
            metavar="SECONDS",
            help="When told to stop, go on serving for this long with /readyz failing.",
        ),
    ] = 0,
    log_level: Annotated[
        LogLevel, Option(envvar="HOMESTRETCH_LOG_LEVEL", help="info logs every request.")
    ] = LogLevel.WARNING,
    log_format: Annotated[LogFormat, Option(envvar="HOMESTRETCH_LOG_FORMAT")] = LogFormat.TEXT,
    app: Annotated[
        Path | None,
        Option(
            envvar="HOMESTRETCH_APP",
            metavar="FOLDER",
            help="Offer this exported app to whoever loses the network.",
        ),
    ] = None,
) -> None:
    """Run the server alone."""
    limits, proxies = read_limits(limit or ()), read_proxies(proxy or ())
    database = database or launch.default_database()
    is_log = not (sys.stdout and sys.stdout.isatty())
    launch.serve(
        Address("0.0.0.0" if lan else host, port),
        database,
        lambda address: _announce(address, "is running", database, lan=lan, is_log=is_log),
        Settings(workers, limits, proxies, drain, log_level, log_format, read_app(app)),
        tunnel=Tunnel(_tell) if share else None,
    )


def _announce(address: Address, state: str, database: str, *, lan: bool, is_log: bool) -> None:
    print(f"Homestretch {state} at {address.local_url}")
    shared = [url for url in address.shared_urls if url != address.local_url]
    if shared:
        print(f"On other devices on this network, open {' or '.join(shared)}")
    if address.tunnel_url:
        print(f"Friends anywhere can open {address.tunnel_url}")
        _draw_qr_code(address.tunnel_url)
        print("This address is new at each start, and friends' browsers do not know them there.")
        if is_log:
            print("The links that sign them in again are shown only in a terminal.")
        else:
            _list_sign_in_links(address.tunnel_url, database)
    elif lan and shared:
        _draw_qr_code(shared[0])
    elif lan:
        print("This computer is on no network at the moment, so nobody else can join.")
    if state == "is running":
        print("Ctrl-C stops it. Games are saved as they are played.")
    sys.stdout.flush()


def _list_sign_in_links(url: str, database: str) -> None:
    from homestretch.server import tunnel_visitors
    from homestretch.server.storage.database import existing
    from homestretch.server.storage.store import Store

    with existing(database) as engine:
        links = tunnel_visitors.sign_in_links(Store(engine), time.time())
    if not links:
        print("Next time, a link for each friend will appear here, to give their seats back.")
        return
    print("Send each of them their own link, privately. It signs them in once, within a day:")
    for link in links:
        game = f"{'played' if link.is_over else 'playing'} {games.find(link.game).title}"
        company = f" with {', '.join(link.others)}" if link.others else ""
        print(printable(f"  {link.name} ({game}{company})"))
        print(f"    {url}/sign-in#code={link.code}")


def _draw_qr_code(url: str) -> None:
    import segno

    segno.make(url, error="l").terminal(compact=True, border=2)


def _tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
