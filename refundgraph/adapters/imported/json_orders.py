"""Orders in our own form: a JSON list, or one on each line."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Any

import orjson

from refundgraph.adapters.imported.misspelt_columns import doubt, field_like
from refundgraph.adapters.imported.notation import FIRST_YEAR
from refundgraph.adapters.imported.source import Found, Options, Reading, Source
from refundgraph.state.order import Fee, Line, Order, Payment

_BETWEEN_ORDERS = re.compile(r"[\s,]*")
_FIELDS = set(Order.model_fields)
_PARTS = {
    "lines": set(Line.model_fields),
    "payments": set(Payment.model_fields),
    "fees": set(Fee.model_fields),
}


def read_json_lines(source: Source, options: Options) -> Reading:
    for number, line in enumerate(source.lines(), 1):
        if number == 1 and line.lstrip().startswith("["):
            raise source.fault("it holds a list, so its name must end in .json", number)
        try:
            yield _found(source, options, orjson.loads(line), number) if line.strip() else None
        except orjson.JSONDecodeError as error:
            cause = f"not a whole JSON value: {error.msg} at column {error.colno}"
            raise source.fault(cause, number) from None


def read_json(source: Source, options: Options) -> Reading:
    """Decodes one order at a time, which keeps memory low and knows the line of each."""
    text = source.text()
    at = _skip(text, 0)
    if is_list := text.startswith("[", at):
        at += 1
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
        yield _found(source, options, fields, line)
    if is_list:
        raise source.fault("the list never ends, so the file may be cut short", line)


def _skip(text: str, at: int) -> int:
    gap = _BETWEEN_ORDERS.match(text, at)
    return gap.end() if gap else at


def _records(order: Any) -> Iterator[tuple[str, dict[str, Any], set[str]]]:
    """The order and each of its parts, with its path and the keys that it may have."""
    if isinstance(order, dict):
        yield "", order, _FIELDS
        for name, known in _PARTS.items():
            if isinstance(parts := order.get(name), list):
                yield from ((f"{name}.", part, known) for part in parts if isinstance(part, dict))


def _in_full(field: str) -> str:
    """Where the field belongs, since the key may be spelt well and only be in the wrong place."""
    places = (f"{name}.{field}" for name, known in _PARTS.items() if field in known)
    return " or ".join([field, *places] if field in _FIELDS else places)


def _found(source: Source, options: Options, fields: Any, line: int) -> Found:
    for path, record, known in _records(fields):
        if record.keys() <= known and not options.ignore and None not in record.values():
            continue
        for key, value in list(record.items()):
            if value is None:  # Exporters write null for what is absent.
                del record[key]
            elif key not in known or path + key in options.ignore:
                if path + key not in options.ignore and (own := field_like(key)):
                    raise source.fault(doubt(path + key, _in_full(own)), line)
                source.skip(path + key)
                del record[key]
    order = source.order(fields, line)
    for part, name in product((order, *order.lines), ("placed_at", "shipped_at", "delivered_at")):
        # pydantic takes any number for seconds since 1970, a spreadsheet's day count included.
        if (moment := vars(part).get(name)) and moment.year < FIRST_YEAR:
            raise source.fault(f"{name}: write it like 2026-12-21T14:00:00Z", line)
    return Found(order, line)
