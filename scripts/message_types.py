"""Write the pages' message types from the Python ones: python -m scripts.message_types"""

import json
import textwrap
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from homestretch import web
from homestretch.client import messages
from homestretch.client.messages import moderation, opponents, profile, ratings, study

FILE = web.STATIC / "js" / "lib" / "messages.d.ts"

_SENT = (messages.Action,)
_RECEIVED = (
    *(messages.Table, messages.Update, messages.Receipt, messages.Refused, messages.Hint),
    *(messages.Dice, messages.Figure, study.Replay, study.Scene, study.Reviewing),
    *(profile.Profile, profile.Prospect, moderation.Blocked, ratings.RatedGame),
    *(ratings.SeatRating, opponents.Search, opponents.Levels, study.Mistake, study.Exercise),
)
_RENAMED = {"Event": "TableEvent"}
"""Browsers have an Event of their own."""


def source() -> str:
    models: list[tuple[type[BaseModel], Any]] = [(m, "validation") for m in (*_SENT, *_RECEIVED)]
    lines = ["// Written by `python -m scripts.message_types` from the models in client/."]
    for name, model in models_json_schema(models)[1]["$defs"].items():
        # The server sends every field, even one that has a default.
        is_sent = any(name == each.__name__ for each in _SENT)
        fields = [
            f"{field}{'?' * (is_sent and field not in model['required'])}: "
            + ("D" if field == "detail" else _type(schema))
            for field, schema in model["properties"].items()
        ]
        generic = "<D = any>" * ("detail" in model["properties"])
        # With its own spaces set aside, no field is split between lines.
        body = "; ".join(field.replace(" ", "\0") for field in fields)
        declared = f"export type {_RENAMED.get(name, name)}{generic} = {{ {body}\0}};"
        wrapped = textwrap.wrap(declared, 100, subsequent_indent="  ")
        lines += [line.replace("\0", " ") for line in wrapped]
    return "\n".join(lines) + "\n"


def _type(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": path}:
            name: str = path.rpartition("/")[2]
            return _RENAMED.get(name, name)
        case {"const": value}:
            return json.dumps(value)
        case {"patternProperties": patterns}:
            return f"Record<string, {_type(*patterns.values())}>"
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"({each})[]" if "|" in (each := _type(item)) else f"{each}[]"
        case {"additionalProperties": True}:
            return "any"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
    return "number" if schema["type"] == "integer" else str(schema["type"])


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
