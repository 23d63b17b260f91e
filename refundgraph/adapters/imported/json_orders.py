"""Orders in our own form: a JSON list, or one on each line."""

import json
import re
from typing import Any

import orjson

from refundgraph.adapters.imported.source import Found, Reading, Source
from refundgraph.adapters.imported.spreadsheet import FIRST_YEAR

_BETWEEN_ORDERS = re.compile(r"[\s,]*")


def read_json_lines(source: Source) -> Reading:
    for number, line in enumerate(source.lines(), 1):
        if number == 1 and line.lstrip().startswith("["):
            raise source.fault("it holds a list, so its name must end in .json", number)
        try:
            yield _found(source, orjson.loads(line), number) if line.strip() else None
        except orjson.JSONDecodeError as error:
            cause = f"not a whole JSON value: {error.msg} at column {error.colno}"
            raise source.fault(cause, number) from None


def read_json(source: Source) -> Reading:
    """Decodes one order at a time, which keeps memory low and knows the line of each."""
    text = source.text()
    start = re.match(r"\s*(\[)?", text)
    is_list, at = (bool(start[1]), start.end()) if start else (False, 0)
    decoder, line, counted = json.JSONDecoder(), 1, 0
    while (at := _skip(text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if is_list and text[at] == "]":
            if _skip(text, at + 1) < len(text):
                raise source.fault("there is more after the list ends", line)
            return
        try:
            fields, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            cause = f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
            raise source.fault(cause, error.lineno) from None
        except (ValueError, RecursionError):
            raise source.fault("a value is too long or nested too deeply", line) from None
        source.done = at / len(text)
        yield _found(source, fields, line)
    if is_list:
        raise source.fault("the list never ends, so the file may be cut short", line)


def _skip(text: str, at: int) -> int:
    gap = _BETWEEN_ORDERS.match(text, at)
    return gap.end() if gap else at


def _without_nulls(fields: Any) -> Any:
    """Exporters write null for what is absent, on the order and on its lines and payments."""
    if isinstance(fields, dict):
        parts = [part for value in fields.values() if isinstance(value, list) for part in value]
        for part in (fields, *parts):
            if isinstance(part, dict) and None in part.values():
                for name in [name for name, value in part.items() if value is None]:
                    del part[name]
    return fields


def _found(source: Source, fields: Any, line: int) -> Found:
    order = source.order(_without_nulls(fields), line)
    for name, moment in (("placed_at", order.placed_at), ("delivered_at", order.delivered_at)):
        # pydantic takes any number for seconds since 1970, a spreadsheet's day count included.
        if moment and moment.year < FIRST_YEAR:
            raise source.fault(f"{name}: write it like 2026-12-21T14:00:00Z", line)
    return Found(order, line)
