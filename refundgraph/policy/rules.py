"""`rules.toml`: the part of a policy that code enforces."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import ErrorDetails

from refundgraph.state.base import Id, Record, storable
from refundgraph.state.money import Currency, Minor, exponent, known_currency, to_minor
from refundgraph.state.order import OrderStatus

MAX_DAYS = 36_500


@dataclass(frozen=True)
class _Declared:
    """The names that a file's rules may refer to. Rules built in code are not held to any."""

    sections: Collection[str]
    facts: Collection[str]
    checks: Collection[str]


def _suggestion(name: str, known: Collection[str]) -> str:
    close = get_close_matches(name.lower(), known, n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _is_declared(kind: str, where: str, name: str, info: ValidationInfo) -> str:
    if info.context and name not in (known := getattr(info.context, kind)):
        raise ValueError(f"{name!r} is not {where}{_suggestion(name, known)}")
    return name


def _declared(kind: str, where: str) -> AfterValidator:
    return AfterValidator(partial(_is_declared, kind, where))


def _limit_in_minor_units(currency: str, written: object) -> int:
    number = re.fullmatch(r"[0-9]{1,12}(?:\.([0-9]+))?", str(written).strip())
    if not number:
        raise ValueError(f'{written!r} is not an amount; write it like {currency} = "200.00"')
    if len(number[1] or "") > exponent(currency):
        raise ValueError(f"{number[0]} has more decimals than {currency}'s {exponent(currency)}")
    return to_minor(Decimal(number[0]), currency)


def _limits_in_minor_units(limits: object, info: ValidationInfo) -> object:
    """A file gives major units. Code that builds its own rules gives minor ones."""
    if not info.context:
        return limits
    if not isinstance(limits, dict):
        raise ValueError('give one amount for each currency, like { EUR = "200.00" }')
    minor, faults = {}, []
    for code, written in limits.items():
        try:
            if (currency := known_currency(code)) in minor:
                raise ValueError(f"{code} is given twice")
            minor[currency] = _limit_in_minor_units(currency, written)
        except ValueError as fault:
            faults.append(str(fault))
    if faults:
        raise ValueError("; ".join(faults))
    return minor


def _unquoted(days: object) -> object:
    return int(days) if isinstance(days, str) and days.strip().isdecimal() else days


Days = Annotated[StrictInt, Field(ge=0, le=MAX_DAYS), BeforeValidator(_unquoted)]
Citation = Annotated[str, _declared("sections", "a section of any document")]
FactName = Annotated[str, _declared("facts", "declared under [facts]")]
CheckName = Annotated[str, _declared("checks", "declared under [checks]")]
Limits = Annotated[dict[Currency, Minor], BeforeValidator(_limits_in_minor_units)]
Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(storable)
]


class Allow(Record):
    """A line is refundable under any one of these that it meets."""

    cites: Citation
    status: Annotated[list[OrderStatus], Field(min_length=1)] = ["delivered"]
    within_days: Days | None = None
    """Calendar days from delivery to the request. The last one counts."""
    requires: dict[FactName, StrictBool] = {}
    confirm: list[CheckName] = []
    shipping: Literal["never", "with-last-item"] = "never"


class Exclude(Record):
    """Wins over every `Allow`."""

    cites: Citation
    categories: Annotated[list[Words], Field(min_length=1)]

    def covers(self, category: str | None) -> bool:
        """`Gift Card`, `gift_card` and `Gifts > Gift card` are all `gift-card`."""
        return not self._names.isdisjoint(_names_in(category or ""))

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(map(_plain, self.categories))


@lru_cache(maxsize=4096)
def _names_in(category: str) -> frozenset[str]:
    return frozenset(map(_plain, [category, *re.split("[,;|>/]", category)])) - {""}


def _plain(category: str) -> str:
    return re.sub(r"[\s_\-\u2010-\u2015]+", "", category.casefold())


class Approval(Record):
    """Limits are minor units by currency. A currency that is missing has a limit of zero."""

    expires_after_days: Annotated[Days, Field(gt=0)] = 14
    agent_limit: Limits = {}
    """For one order, in total. Beyond it, a supervisor approves."""
    self_approval_limit: Limits = {}
    """Beyond it, whoever asked cannot also approve."""
    automatic_limit: Limits = {}
    """For one customer in 30 days, in total."""


class Rules(Record):
    timezone: ZoneInfo = ZoneInfo("UTC")
    facts: dict[Id, Words] = {}
    """The question that the customer is asked, by name."""
    checks: dict[Id, Words] = {}
    """What the approver must tick, by name."""
    allow: list[Allow] = []
    exclude: list[Exclude] = []
    approval: Approval = Approval()


_TABLES: dict[object, type[Record]] = {"allow": Allow, "exclude": Exclude, "approval": Approval}


def read_rules(table: dict[str, Any], citations: Collection[str]) -> Rules | list[str]:
    """The rules in a parsed `rules.toml`, or all of its faults, each led by its key."""
    facts, checks = (
        names if isinstance(names := table.get(key), dict) else () for key in ("facts", "checks")
    )
    try:
        return Rules.model_validate(table, context=_Declared(citations, facts, checks))
    except ValidationError as error:
        return [f"{_key(fault)}: {_cause(fault)}" for fault in error.errors()]


def _key(fault: ErrorDetails) -> str:
    """`allow[2].cites` is in the second `[[allow]]`."""
    parts = (f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in fault["loc"] if p != "[key]")
    return "".join(parts).removeprefix(".")


def _cause(fault: ErrorDetails) -> str:
    *within, key = fault["loc"]
    match fault["type"]:
        case "extra_forbidden":
            keys = (_TABLES[within[0]] if within else Rules).model_fields
            hint = _suggestion(str(key), keys) or f"; the keys here are {', '.join(keys)}"
            return f"unknown key{hint}"
        case "missing":
            return "is missing"
        case "zoneinfo_str" | "is_instance_of":
            return f"{fault['input']!r} is not a time zone, such as 'Europe/Berlin'"
        case "list_type" if not within:
            return f"write each rule under its own [[{key}]], with two brackets"
        case _:
            return fault["msg"].removeprefix("Value error, ")
