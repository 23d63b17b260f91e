"""The words that make a fact true or false, worked out from its name in the rules."""

import re
from dataclasses import dataclass
from functools import lru_cache

from refundgraph.agents.reading import NEGATION, any_of, plain

GLUE = {"has", "have", "is", "are", "was", "been", "item", "still", "in", "the", "with", "its"}

_OF_THE_GOODS = (
    r"(?! (?:to|a|an)\b| (?:my|the|your)~1 "
    r"(?:ticket|case|account|app|e?mail|card|code|coupon|link|door|website|site|voucher|paypal))"
)
_NOT_THE_BOX = r"(?<!box was )(?<!box is )(?<!packaging was )(?<!packaging is )(?<!seal is )"
_TRIED = (
    r"(?:used|using|tried|tested|wore|worn|washed|plugged|installed|assembled|charged|listened to"
    r"|played(?: with)?|switched|turned) (?:it|them)"
)
_SEALED = (
    r"unopened|untouched|(?<!\bre )sealed|shrink ?wrap\w*|still wrapped"
    r"|seals?~2 (?:intact|unbroken)"
    r"|still (?:boxed|in~2 (?:plastic|cellophane|wrap\w*|box|packag\w+))"
    r"|(?:not|never)~1 (?:took|taken?|been)~1 out of~1 (?:box|pack\w+)"
)
# What shops commonly ask about. Each has the words that say so, the words that deny it, and the
# words that imply it but whose denial implies nothing.
_CONDITIONS = [
    (
        rf"open(?:ed)?{_OF_THE_GOODS}|unboxed|unwrapped|unpacked|unsealed|resealed"
        r"|(?:broke|broken|cut|removed) the seal|seal (?:is|was|has been) broken",
        _SEALED,
        rf"{_TRIED}|took (?:it|them) out|(?:look|looked|peek|peeked) inside",
    ),
    (rf"(?:use|used|wear|worn|wore){_OF_THE_GOODS}", rf"unused|unworn|brand new|{_SEALED}", _TRIED),
    (
        rf"{_NOT_THE_BOX}(?:damaged?|broken|cracked|smashed|dented|torn|defective|faulty)",
        r"undamaged|intact|works (?:fine|well|perfectly)|(?:perfect|good|mint) condition",
        r"(?:does not|do not|stopped) work\w*",
    ),
]


@dataclass(frozen=True)
class Cues:
    """The words that make one fact true or false."""

    sense: bool
    """The fact's value where `says` holds."""
    says: re.Pattern[str]
    denies: re.Pattern[str]
    implies: re.Pattern[str] | None = None
    needs: frozenset[str] = frozenset()
    """For a fact that is known only by its name, the stems that a clause must hold."""


@lru_cache(maxsize=256)
def cues_for(name: str) -> Cues:
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)).split()
    sense = not {"not", "no", "never", "non"} & set(words)
    words = [word for word in words if word not in GLUE and not NEGATION.fullmatch(word)] or words
    for says, denies, implies in _CONDITIONS:
        for pattern, means in ((says, sense), (denies, not sense)):
            if any_of(pattern).fullmatch(" ".join(words)):
                return Cues(means, any_of(says), any_of(denies), any_of(implies))
    if words and (undone := re.fullmatch(r"un(\w{2,}e[dn])", words[-1])):
        words, sense = [*words[:-1], undone[1]], not sense
    stems = [re.escape(stem(word)) for word in words] or ["$^"]
    return Cues(
        sense, any_of(rf"{stems[-1]}\w*"), any_of(rf"un{stems[-1]}\w*"), needs=frozenset(stems)
    )


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)
