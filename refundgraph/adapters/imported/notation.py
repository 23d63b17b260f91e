"""How a table writes its numbers and dates.

What one cell leaves open (1.234, 01/02/2026) is settled by the other cells of the file, or by an
option, and is otherwise refused. Cell readers raise `ValueError` with the cause.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, time
from decimal import Decimal
from functools import cache

from refundgraph.adapters.imported.source import Options
from refundgraph.state.money import MAX_MINOR, exponent, to_minor

FIRST_YEAR = 1990

_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip

_AMOUNT = re.compile(
    r"(-?)([^\d.,()+-]{0,5}?) ?(-?)([\d.,][\d., '\u2019]*?(?:e[+-]?\d\d?)?) ?([^\d.,]{1,5}\.?)?",
    re.I,
)
_NUMBER = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?P<group>[{group} '\u2019])(?:\d{{2,3}}(?P=group))*\d{{3}})"
        rf"(?:[{mark}]\d+)?(?:e[+-]?\d\d?)?",
        re.I,
    )
    for mark, group in (".,", ",.")
}
_CENTS = {mark: re.compile(rf"[0-9]{{1,9}}[{mark}][0-9]{{2}}") for mark in ".,"}
_CLOCK = (
    r"(?:(?:T|,? +|,? at )(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<half>[ap]m)? ?(?P<offset>Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?"
)
_DATES = [
    re.compile(date + _CLOCK, re.I)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<left>\d\d?)(?P<mark>[-/.])(?P<right>\d\d?)[-/.](?P<year>\d{4}|\d\d)",
        r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?P<month>[a-z]{3,9})[.,]?[ -](?P<year>\d{4}|\d\d)",
        r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})",
    )
]


def plain(words: str) -> str:
    """A column's name or a keyword, whatever its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", words).casefold())


def quoted(cell: str) -> str:
    return repr(cell if len(cell) <= 40 else f"{cell[:40]}...")


class Notation:
    """How one file writes numbers and dates. Show it every cell, then have it read them."""

    def __init__(self, options: Options, separator: str | None):
        self._decimal: str | None = options.decimal
        self._day_first = options.day_first
        self._timezone = options.timezone
        self._separator = separator

    def learn(self, amounts: Iterable[str], dates: Iterable[str]) -> None:
        """The first cell that has only one reading decides. One that disagrees is refused later."""
        if self._decimal is None:
            parts = filter(None, map(_split_amount, dict.fromkeys(amounts)))
            readings = (_readings(number) for _, number, _ in parts)
            self._decimal = next((next(iter(only)) for only in readings if len(only) == 1), None)
        if self._day_first is None:
            for date in filter(None, map(_DATES[1].match, dates)):
                if (int(date["left"]) > 12) != (int(date["right"]) > 12):
                    self._day_first = int(date["left"]) > 12
                    break

    def amount(self, cell: str, currency: str) -> int:
        """In minor units, with its sign."""
        if self._decimal and exponent(currency) == 2 and _CENTS[self._decimal].fullmatch(cell):
            return int(cell.replace(self._decimal, ""))  # the usual case, several times faster
        parts = _split_amount(cell)
        if not parts or not (readings := _readings(parts[1])):
            raise ValueError("is not an amount")
        sign, number, unit = parts
        if unit and not is_unit_of(currency, unit):
            raise ValueError(f"is not an amount in {currency}")
        value = self._choose(readings, number, exponent(currency))
        if value.scaleb(exponent(currency)) > MAX_MINOR:
            raise ValueError("is too large")
        try:
            # 15 digits is what a spreadsheet shows of a float such as 59.970000000000006.
            return sign * to_minor(Decimal(f"{value:.15g}"), currency)
        except ValueError:
            raise ValueError(f"has more decimals than {currency}'s {exponent(currency)}") from None

    def count(self, cell: str) -> int | Decimal:
        """A `Decimal` only if it is not whole."""
        if not (readings := _readings(unicodedata.normalize("NFKC", cell))):
            raise ValueError("is not a number")
        value = self._choose(readings, cell, None)
        return int(value) if value == value.to_integral_value() else value

    def _choose(self, readings: dict[str, Decimal], number: str, decimals: int | None) -> Decimal:
        if self._decimal:
            if self._decimal not in readings:
                raise ValueError(f"does not fit the file's decimal mark, {self._decimal!r}")
            return readings[self._decimal]
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        # "1,200" yen, and 1.200 dinars between commas, are each only ever meant one way.
        if (decimals == 0 and "," in number) or (
            decimals == 3 and "." in number and self._separator == ","
        ):
            return readings["."]
        either = " or ".join(f"{value.normalize():f}" for value in sorted(readings.values()))
        raise ValueError(f"may mean {either}. Set the option decimal to '.' or ','")

    def moment(self, cell: str) -> datetime:
        """A date alone is its noon, which is on the same day in nearly every other time zone."""
        try:
            moment = datetime.fromisoformat(cell) if len(cell) > 18 else None
        except ValueError:
            moment = None
        moment = moment or self._spelt_moment(" ".join(unicodedata.normalize("NFKC", cell).split()))
        if not FIRST_YEAR <= moment.year < 2200:
            raise ValueError(f"is in the year {moment.year}")
        return moment if moment.tzinfo else moment.replace(tzinfo=self._timezone)

    def _spelt_moment(self, cell: str) -> datetime:
        match = next(filter(None, (date.fullmatch(cell) for date in _DATES)), None)
        if not match:
            raise ValueError("is not a date. Write it like 2026-12-21 or 2026-12-21 14:00")
        part = match.groupdict()
        if "left" in part:
            left, right = int(part["left"]), int(part["right"])
            if self._day_first is None and part["mark"] != "." and left != right:
                raise ValueError("may have its day or its month first. Set the option day_first")
            day, month = (right, left) if self._day_first is False else (left, right)
            if month > 12 >= day:
                first = "day" if self._day_first else "month"
                raise ValueError(f"does not fit the file's dates, which have the {first} first")
        else:
            day, name = int(part["day"]), part["month"].lower()
            named = (n for n, month in enumerate(_MONTHS, 1) if month.startswith(name))
            month = int(name) if name.isdigit() else next(named, 0)
        year = int(part["year"]) + (2000 if len(part["year"]) == 2 else 0)
        try:
            return datetime.combine(datetime(year, month, day), _time(part))  # noqa: DTZ001
        except ValueError:
            raise ValueError("is not a date that exists") from None


def _time(part: dict[str, str]) -> time:
    if not part["hour"]:
        return time(12)
    hour = int(part["hour"])
    if part["half"]:
        hour = hour % 12 + (12 if part["half"].lower() == "pm" else 0)
    offset = "Z" if (part["offset"] or "").isalpha() else part["offset"] or ""
    return time.fromisoformat(f"{hour:02}:{part['minute']}:{part['second'] or '00'}{offset}")


def _split_amount(cell: str) -> tuple[int, str, str] | None:
    """`-€1.234,50` as its sign, its number and its currency."""
    match = len(cell) <= 40 and _AMOUNT.fullmatch(unicodedata.normalize("NFKC", cell))
    if not match or (match[2] and match[5]):
        return None
    return -1 if match[1] or match[3] else 1, match[4], match[2] or match[5] or ""


def _readings(number: str) -> dict[str, Decimal]:
    """What the number means under each decimal mark that fits it."""
    return {
        mark: Decimal(
            (number.replace(match["group"], "") if match["group"] else number).replace(",", ".")
        )
        for mark, pattern in _NUMBER.items()
        if (match := pattern.fullmatch(number)) and number[0] not in "eE"
    }


@cache
def _units(currency: str) -> set[str]:
    from babel import UnknownLocaleError
    from babel.numbers import get_currency_symbol

    symbols = {currency, get_currency_symbol(currency, "en")}
    with suppress(UnknownLocaleError, ValueError):
        symbols.add(get_currency_symbol(currency, f"und_{currency[:2]}"))  # as written at home
    symbols |= {f"{currency[:2]}$" for symbol in symbols if symbol.endswith("$")}
    return {_unit(symbol) for symbol in symbols}


def _unit(symbol: str) -> str:
    return unicodedata.normalize("NFKC", symbol).casefold().rstrip(".")


def is_unit_of(currency: str, unit: str) -> bool:
    """Whether `unit` is the currency's code or one of its symbols."""
    return _unit(unit) in _units(currency)
