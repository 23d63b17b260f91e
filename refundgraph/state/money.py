"""Amounts are integers in ISO 4217 minor units. These convert at the edges."""

from decimal import Decimal
from typing import Annotated

from iso4217 import Currency as Iso4217
from pydantic import AfterValidator, Field

MAX_MINOR = 10**15

_EXPONENTS: dict[str, int] = {c.code: c.exponent for c in Iso4217 if c.exponent is not None}


def known_currency(code: str) -> str:
    code = code.strip().upper()
    if code not in _EXPONENTS:
        raise ValueError(f"{code!r} is not an ISO 4217 currency code")
    return code


Currency = Annotated[str, AfterValidator(known_currency)]
Minor = Annotated[int, Field(strict=True, ge=0, le=MAX_MINOR)]


def exponent(currency: str) -> int:
    """How many decimals the currency has: 2 for EUR, 0 for JPY, 3 for KWD."""
    return _EXPONENTS[currency]


def to_minor(major: Decimal, currency: str) -> int:
    """79.00 EUR as 7900. Raises `ValueError` rather than round."""
    minor = major.scaleb(exponent(currency))
    if not minor.is_finite() or minor != minor.to_integral_value():
        raise ValueError(f"{major} has more decimals than {currency}'s {exponent(currency)}")
    return int(minor)


def to_major(minor: int, currency: str) -> Decimal:
    """7900 EUR as 79.00."""
    return Decimal(minor).scaleb(-exponent(currency))


def show(minor: int, currency: str) -> str:
    """`79.00 EUR`, for staff and for errors. Customers get their locale's form from `wording`."""
    return f"{to_major(minor, currency):f} {currency}"
