"""Guess what an unread message is about. A cue chooses which question is asked, and no more."""

import re
from typing import Literal

Cue = Literal["person", "withdraw", "status", "policy", "refund"]

MAX_CHARS_SCANNED = 2_000

_REGRET = "changed my mind|keep\\w*|never mind|forget|scratch|stop|undo|no longer|after all"
_CUES: dict[Cue, str] = {
    "person": "human|(?:a|real) person|manager|supervisor|(?:speak|talk) (?:to|with)|call me",
    "withdraw": "cancel\\w*|withdraw\\w*",
    "status": "status|news|update|(?:where is|wheres|has|is) (?:my|the) (?:refund|money)|in total"
    "|been (?:refunded|paid|approved)|still waiting",
    "policy": "policy|how (?:long|many days|much)|what (?:if|happens|is|are|about)|who pays"
    "|do you|if|deadline|window|allowed|refundable",
    "refund": "refund\\w*|return\\w*|back|reimburs\\w*",
}
_PATTERNS = {name: re.compile(rf"\b(?:{words})\b") for name, words in _CUES.items()}
_OWN_CASE = re.compile(r"\d{3}|\b(?:my|our|these|them|please|(?:return|refund|send) (?:the|\d))")
_REGRETS = re.compile(rf"\b(?:{_REGRET})\b")


def cue(text: str, *, has_open_refund: bool) -> Cue | None:
    said = re.sub("['\u2019]", "", text[:MAX_CHARS_SCANNED].casefold())
    found = [name for name, pattern in _PATTERNS.items() if pattern.search(said)]
    if has_open_refund and _REGRETS.search(said):
        return "withdraw"
    if "?" not in said and found[-2:] == ["policy", "refund"] and "policy" not in said:
        found.remove("policy")  # "I'd like a refund if possible" asks no question.
    if "?" in said and found == ["refund"] and not _OWN_CASE.search(said):
        return "policy"  # "Can gift cards be returned?" is about nobody's own items.
    return found[0] if found else "policy" if "?" in said else None
