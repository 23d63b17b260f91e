"""A column or key that we do not know is skipped, unless it may be one of ours under a wrong name.

Skipping that one could pay for a gift card, or for what the shop has refunded already.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from refundgraph.adapters.imported.spreadsheet import plain, quoted

MAX_SLIPS = 2

_AMOUNT = "(total|order|line|item)?({})(e?s)?(amount|total|cost|cents|minor)?"
_OTHER_KEYS = {
    "refunded_quantity": "(?=.*refund).*(quantity|qty).*",
    "refunded_minor": ".*refund.*",
    "disputed": ".*(disput|chargeback).*",
    "category": ".*categor.*|producttype",
    "delivered_at": "deliver(ed|y)(date|on)|datedelivered",
    "taxes_included": "(prices)?includes?tax(es)?",
    "discount_minor": _AMOUNT.format("discount"),
    "shipping_minor": _AMOUNT.format("shipping"),
    "tax_minor": _AMOUNT.format("tax|vat"),
}


def misspelt(name: str, ours: Iterable[str]) -> str | None:
    """The one of `ours` that `name` is a slip or two away from."""
    word = plain(name)
    return next((own for own in ours if OSA.distance(word, plain(own)) <= MAX_SLIPS), None)


@lru_cache(1024)
def field_like(key: str) -> str | None:
    """The optional field that a key may stand for, whether misspelt, misplaced or renamed."""
    word = plain(key[:100])
    renamed = (field for field, others in _OTHER_KEYS.items() if re.fullmatch(others, word))
    return misspelt(word, _OTHER_KEYS) or next(renamed, None)


def doubt(name: str, own: str) -> str:
    return f"{quoted(name)} is not read, but looks like {own}. Correct it, or set the option ignore"
