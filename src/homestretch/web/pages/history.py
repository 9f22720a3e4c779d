"""The page of a player's finished games."""

from urllib.parse import urlencode

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from homestretch.web.api.history import TheWanted, chosen_opponent, figures_of, page_of
from homestretch.web.http.context import TheCaller, TheHost
from homestretch.web.http.templating import render

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/history")
async def history_page(
    wanted: TheWanted, request: Request, host: TheHost, caller: TheCaller
) -> Response:
    def address(**changes: object) -> str:
        query = {**wanted.model_dump(exclude_defaults=True), "before": None, **changes}
        return f"/history?{urlencode({k: v for k, v in query.items() if v})}".rstrip("?")

    def read(db: sa.Connection) -> dict[str, object]:
        return {
            "page": page_of(db, caller, wanted),
            "figures": figures_of(db, caller),
            "chosen": chosen_opponent(db, caller, wanted),
        }

    found = await host.store.query(read)
    return render(request, "history.html", 200, wanted=wanted, address=address, **found)
