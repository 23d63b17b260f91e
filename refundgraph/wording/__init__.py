"""Ledger rows and verdicts as sentences. What is said about money is written here, by code."""

import tomllib
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.numbers import parse_pattern

from refundgraph.errors import InvalidInput
from refundgraph.state.money import exponent, to_major
from refundgraph.state.proposal import Proposal
from refundgraph.state.thread import MessageKind

CATALOGUE: dict[str, str] = tomllib.loads(
    files(__name__).joinpath("catalogue.toml").read_text("utf-8")
)

_PATTERNS = [parse_pattern(f"#,##0.{'0' * decimals}".rstrip(".")) for decimals in range(5)]
_SHOWN_ITEMS = 10
_KINDS: dict[str, MessageKind] = {
    "proposed": "proposal",
    "approved": "proposal",
    "completed": "receipt",
}
_OWN_SENTENCE = frozenset({"approval_voided", "check_failed", "reversed"})


class Wording:
    """The catalogue, with a shop's own sentences laid over it."""

    def __init__(self, overrides: dict[str, str]):
        if faults := [f for key, text in overrides.items() if (f := _fault(key, text))]:
            raise InvalidInput(f"wording.toml: {'; '.join(faults)}")
        self._sentences = CATALOGUE | overrides
        try:
            self._locale = Locale.parse(self._sentences["locale"].replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            raise InvalidInput(f"wording.toml: locale: {error}") from None
        self.money(0, "EUR")  # Babel reads a locale's file at first use: let that be now.

    def __call__(self, key: str, /, **details: object) -> str:
        return self._sentences[key].format(**details)

    def money(self, minor: int, currency: str) -> str:
        return _money(minor, currency, self._locale)

    def standing(self, proposal: Proposal) -> tuple[MessageKind, str]:
        """Where a proposal stands now."""
        key: str = "proposed" if proposal.status == "awaiting_approval" else proposal.status
        if proposal.status != "rejected" and proposal.status_reason in _OWN_SENTENCE:
            key = proposal.status_reason
        items = [self("item", quantity=item.quantity, name=item.name) for item in proposal.items]
        text = self(
            key,
            amount=self.money(proposal.amount_minor, proposal.currency),
            order=proposal.order_id,
            items=", ".join(items[:_SHOWN_ITEMS] + ["…"] * (len(items) > _SHOWN_ITEMS)),
            reference=", ".join(receipt.reference for receipt in proposal.receipts),
        )
        if proposal.status == "stale":
            text += " " + self(f"why_{proposal.status_reason}", order=proposal.order_id)
        if any(receipt.provider == "sandbox" for receipt in proposal.receipts):
            text += " " + self("sandbox")
        return _KINDS.get(key, "status"), text


@lru_cache(maxsize=1024)
def _money(minor: int, currency: str, locale: Locale) -> str:
    """One refund shows its amount several times, and Babel is slow."""
    return f"{_PATTERNS[exponent(currency)].apply(to_major(minor, currency), locale)} {currency}"


def _fault(key: str, text: str) -> str | None:
    if key not in CATALOGUE:
        near = get_close_matches(key, CATALOGUE, n=1)
        return f"{key}: no such sentence" + (f"; did you mean {near[0]}?" if near else "")
    allowed = _names(CATALOGUE[key])
    if "amount" in allowed:
        allowed |= {"order", "items", "reference"}
    if key.startswith("why_"):
        allowed |= {"order"}
    try:
        unknown = _names(text) - allowed
        if not unknown:
            text.format(**dict.fromkeys(allowed, ""))
    except ValueError as error:
        return f"{key}: {error}"
    return f"{key}: it cannot use {{{min(unknown)}}}" if unknown else None


def _names(sentence: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}
