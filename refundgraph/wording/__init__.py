"""Ledger rows and verdicts as sentences. What is said about money is written here, by code."""

import logging
import tomllib
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.numbers import parse_pattern

from refundgraph.errors import InvalidInput
from refundgraph.policy.folder import PolicyFolder
from refundgraph.state.money import exponent, to_major

CATALOGUE: dict[str, str] = {
    key: sentence
    for name in ("refunds", "refusals", "conversation")
    for key, sentence in tomllib.loads(
        files(__name__).joinpath(f"{name}.toml").read_text("utf-8")
    ).items()
}

log = logging.getLogger(__name__)

_PATTERNS = [parse_pattern(f"#,##0.{'0' * decimals}".rstrip(".")) for decimals in range(5)]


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


class Wordings:
    """The shop's wording, following its files."""

    def __init__(self, policy: PolicyFolder):
        self._policy = policy
        self._overrides = policy.latest.wording
        self._wording = Wording(self._overrides)

    def get(self, language: str | None = None) -> Wording:
        """A slip in `wording.toml` must not hold back a receipt, so the last good one stays."""
        if self._overrides is not self._policy.latest.wording:
            self._overrides = self._policy.latest.wording
            try:
                self._wording = Wording(self._overrides)
            except InvalidInput as error:
                log.error("%s", error)
        return self._wording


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
