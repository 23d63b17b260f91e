"""A CSV with one row for each line item, read as orders."""

import re
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import lru_cache, partial
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from refundgraph.adapters.imported import columns as named
from refundgraph.adapters.imported.assemble import Cells, assemble
from refundgraph.adapters.imported.source import Found, Options, Reading, Source
from refundgraph.adapters.imported.spreadsheet import Notation, Table, is_unit_of, plain, quoted
from refundgraph.state.base import MAX_ID_CHARS, storable
from refundgraph.state.money import known_currency
from refundgraph.state.order import MAX_LINES, MAX_QUANTITY

_FIRST_PASS = 0.25
"""The share of the work that reading the rows takes, for the progress shown."""
_NOTHING = {"", "-", "n/a", "N/A", "null", "NULL", "0000-00-00", "0000-00-00 00:00:00"}
_SUMS = {"total", "totals", "sum", "grandtotal"}
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?E\+\d+")

Row = tuple[Any, ...]
"""The cells of the columns that are read, the order's id first, and then the row's number."""
Reader = tuple[str, int, Callable[[str], Any]]


def read_csv(source: Source, options: Options) -> Reading:
    """Two passes, since an order's rows may be far apart and any cell may settle the notation.

    Between them the rows wait in a temporary SQLite file, which sorts in bounded memory.
    """
    table = Table(source, source.lines(_FIRST_PASS), named.is_known)
    columns = named.Columns(source, table, options)
    notation = Notation(options, table.separator)
    names = list(columns.positions)
    amounts, dates = (
        [at for at, name in enumerate(names) if name in kind]
        for kind in (named.AMOUNTS, named.DATES)
    )
    rows, count = _line_items(table, columns), 0
    with closing(sqlite3.connect("")) as spill:
        spill.execute(f"CREATE TABLE items ({', '.join(names)}, number)")
        while batch := list(islice(rows, 500)):
            notation.learn(
                (row[at] for row in batch for at in amounts),
                (row[at] for row in batch for at in dates),
            )
            spill.executemany(f"INSERT INTO items VALUES ({'?, ' * len(names)}?)", batch)
            count += len(batch)
            yield None

        orders = _Orders(source, columns, notation, options)
        in_order = spill.execute("SELECT * FROM items ORDER BY order_id, number")
        for _, group in groupby(in_order, itemgetter(0)):
            batch = list(islice(group, MAX_LINES + 1))
            source.done += (1 - _FIRST_PASS) * len(batch) / count
            yield orders.read(batch)
        orders.refuse_vague_columns()


def _line_items(table: Table, columns: named.Columns) -> Iterator[Row]:
    pick = itemgetter(*columns.positions.values())
    item = columns.positions["item"]
    for number, cells in table.rows():
        if cells[item] or _SUMS.isdisjoint(map(plain, cells)):
            yield (*pick(cells), number)


class _Orders:
    """Reads the cells of one order's rows."""

    def __init__(
        self, source: Source, columns: named.Columns, notation: Notation, options: Options
    ):
        self._source, self._columns, self._notation = source, columns, notation
        self._default_currency = options.currency
        self._at = {name: at for at, name in enumerate(columns.positions)}
        self._currency: list[Reader] = (
            [("currency", self._at["currency"], _currency)] if "currency" in self._at else []
        )
        self._readers: dict[str, tuple[list[Reader], list[Reader]]] = {}
        self._doubts: dict[str, Row] = {}
        self._vague = set(columns.vague)
        self._moment = lru_cache(4096)(notation.moment)
        self._amount = lru_cache(65536)(self._read_amount)

    def read(self, rows: list[Row]) -> Found:
        place = rows[0][-1]
        if len(rows) > MAX_LINES and rows[0][0]:
            raise self._source.fault(f"the limit for an order is {MAX_LINES:,} lines", place)
        currency = self._shared(rows, self._currency).get("currency", self._default_currency)
        if not rows[0][0] or not currency:
            cause = "there is no currency. Give it in a column, or set the option currency"
            raise self._source.fault(cause if rows[0][0] else "there is no order_id", place)
        if currency not in self._readers:
            self._readers[currency] = self._readers_for(currency, place)
        of_order, of_line = self._readers[currency]

        order = self._shared(rows, of_order)
        order["currency"] = currency
        if self._columns.headings["customer_id"] != "customer_id":
            _name_guest(order)
        lines = [self._line(row, of_line) for row in rows]
        if self._vague and len(rows) > 1:
            self._weigh_vague_columns(rows, lines)
        try:
            fields = assemble(order, lines)
        except ValueError as cause:
            raise self._source.fault(f"order {order.get('order_id')} {cause}", place) from None
        return Found(self._source.order(fields, place), place, "line_id" not in self._at)

    def _line(self, row: Row, readers: list[Reader]) -> Cells:
        line = {}
        try:
            for name, at, read in readers:
                if row[at] not in _NOTHING:
                    line[name] = read(row[at])
                elif name in {"line_id", "item", "quantity", "unit_price"}:
                    raise ValueError("is not a value" if row[at] else "is empty")
        except ValueError as cause:
            raise self._fault(row, name, str(cause)) from None
        return line

    def _shared(self, rows: list[Row], readers: list[Reader]) -> Cells:
        """The order's own cells, which may be on one of its rows or on all of them."""
        order: Cells = {}
        try:
            for name, at, read in readers:
                first = None
                for row in rows:
                    if row[at] in _NOTHING or (first and row[at] == first[at]):
                        continue
                    if not first:
                        first, order[name] = row, read(row[at])
                    elif read(row[at]) != order[name]:
                        earlier = f"{quoted(first[at])} in row {first[-1]}"
                        raise ValueError(f"differs from {earlier}, of the same order")
        except ValueError as cause:
            raise self._fault(row, name, str(cause)) from None
        return order

    def _weigh_vague_columns(self, rows: list[Row], lines: list[Cells]) -> None:
        """A bare `discount` or `tax` is the line's once any order has two different ones."""
        for name in list(self._vague):
            values = {line[name] for line in lines if name in line}
            if len(values) > 1 or (any(values) and name not in lines[0]):
                self._vague.remove(name)
            elif any(values):
                self._doubts.setdefault(name, rows[0])

    def refuse_vague_columns(self) -> None:
        for name in sorted(self._vague & self._doubts.keys()):
            rename = f"Name the column {name} or {name.replace('line', 'order')}"
            raise self._fault(
                self._doubts[name], name, f"may be the line's or the order's. {rename}"
            )

    def _fault(self, row: Row, name: str, cause: str) -> Exception:
        cell = row[self._at[name]]
        parts = self._columns.headings[name], cell and quoted(cell), cause
        return self._source.fault(" ".join(filter(None, parts)), row[-1])

    def _readers_for(self, currency: str, place: int) -> tuple[list[Reader], list[Reader]]:
        for name, unit in self._columns.units.items():
            if name in named.AMOUNTS and not is_unit_of(currency, unit):
                cause = f"the order is in {currency}, but the column {name} is in {unit}"
                raise self._source.fault(cause, place)
        readers: dict[str, Callable[[str], Any]] = {
            **dict.fromkeys(("order_id", "customer_id", "line_id", "payment_reference"), _id),
            **dict.fromkeys(("item", "category", "payment_method"), _text),
            **dict.fromkeys(("disputed", "taxable", "taxes_included"), _truth),
            **dict.fromkeys(named.DATES, self._moment),
            **{
                name: partial(self._amount, currency, "discount" in name or "refunded" in name)
                for name in named.AMOUNTS
            },
            "quantity": lru_cache(256)(partial(self._count, 1)),
            "refunded_quantity": lru_cache(256)(partial(self._count, 0)),
            "status": _status,
            "payment_status": _payment_status,
        }
        found = [(name, at, readers[name]) for name, at in self._at.items() if name in readers]
        return (
            [reader for reader in found if reader[0] in named.ORDER_COLUMNS],
            [reader for reader in found if reader[0] in named.LINE_COLUMNS],
        )

    def _read_amount(self, currency: str, is_deduction: bool, cell: str) -> int:
        minor = self._notation.amount(cell, currency)
        if minor < 0 and not is_deduction:
            raise ValueError("is negative")
        return abs(minor)

    def _count(self, least: int, cell: str) -> int:
        if not least <= (count := self._notation.count(cell)) <= MAX_QUANTITY:
            raise ValueError(f"is not between {least} and {MAX_QUANTITY:,}")
        return count


def _name_guest(order: Cells) -> None:
    """Shops leave a guest's email empty, or give all guests the id 0. Each is their own."""
    if order.get("customer_id", "0") == "0":
        order["customer_id"] = f"guest:{order.get('order_id')}"


def _id(cell: str) -> str:
    if "E+" in cell and _ROUNDED_ID.fullmatch(cell):
        raise ValueError("has been rounded by a spreadsheet. Export the column as text")
    if len(cell) > MAX_ID_CHARS or "\x00" in cell:
        raise ValueError(f"holds a NUL or has more than {MAX_ID_CHARS} characters")
    return cell


def _text(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", storable(cell)).split())


@lru_cache(256)
def _currency(cell: str) -> str:
    try:
        return known_currency({"€": "EUR"}.get(cell) or plain(cell))
    except ValueError:
        raise ValueError("is not a currency code, such as EUR") from None


@lru_cache(256)
def _truth(cell: str) -> bool:
    if plain(cell) not in named.TRUTHS:
        raise ValueError("is neither yes nor no")
    return named.TRUTHS[plain(cell)]


@lru_cache(256)
def _status(cell: str) -> str:
    if (word := plain(cell.removeprefix("wc-"))) not in named.STATUSES:
        raise ValueError("is not one of unshipped, shipped, delivered and cancelled")
    return word


@lru_cache(256)
def _payment_status(cell: str) -> str:
    if plain(cell) not in named.PAID | named.UNPAID:
        raise ValueError("is not one of paid, unpaid, refunded and partially refunded")
    return plain(cell)
