"""Order ids in a person's words, whatever shape a shop gives them."""

import re
from itertools import compress

from refundgraph.agents.contract import OrderView
from refundgraph.agents.reading import any_of, plain, sentences

_TOKEN = re.compile(
    r"(?<![\w$€£#])(?<!\d[.,:/])#? ?[A-Za-z0-9](?:[\w/-]*[A-Za-z0-9])?(?!\w|[.,:]\d)"
)
_GLUED = re.compile(r"\b(order)(?=#?\d)", re.IGNORECASE)
_AFTER_ORDER = re.compile(
    r"\b(?:o[rde]{3,5}s?|purchase|ref(?:erence)?|invoice|booking)\b"
    r"(?:\W+(?:number|num|no|nr|id|is|was)\b)*[\s.:'\"(]*$",
    re.IGNORECASE,
)
_AFTER_OTHER = re.compile(
    r"(?:\b(?:items?|lines?|products?|sku|model|zip|code|phone|tracking|ending|card|paid|cost|eur"
    r"|usd|gbp|january|february|march|april|may|june|july|august|september|october|november"
    r"|december)\b(?:\W+(?:number|no|ids?|is|in)\b)*|[$€£])\W*$",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"(?:\d+[ -]?(?:x|st|nd|rd|th|days?|weeks?|months?|years?|hours?|eur\w*|usd|gbp|dollars?|bucks"
    r"|pounds?|percent|inch\w*|[mck]?[lmg]|[gt]b|mah|pieces?|items?)\b|\d+ ?[%€$£]|x\d+\b"
    r"|\d{1,2}[/-]\d{1,2}([/-]\d{2,4})?\b|\d{4}-\d\d-\d\d\b|\S+@)",
    re.IGNORECASE,
)
_ITEMS_COME_FIRST = re.compile(
    r"[\w)] (?:from|in|of|on) (?:my |the )?(?:order\W*(?:\w+ )?)?$", re.I
)


_ONLY_JOINS = any_of("(?:(?:and|also|order|too|as well|please) ?)*")


def same_order(one: str, other: str) -> bool:
    return one.lstrip("#").casefold() == other.lstrip("#").casefold()


def spellings(order_id: str) -> list[str]:
    """The ids that a person may have meant: they add and drop the `#`, and ignore capitals."""
    bare = order_id.lstrip("#") or order_id
    cased = [bare, bare.upper(), bare.lower()]
    return list(dict.fromkeys([order_id, *cased, *(f"#{id}" for id in cased[:2])]))


def order_ids(text: str, order: OrderView | None = None) -> list[str]:
    """The orders that the text names. `order` tells its own items' numbers from order ids."""
    ids = [token for token, _ in _named(_GLUED.sub(r"\1 ", text), order)]
    return list({id.lstrip("#").casefold(): id for id in ids}.values())


def _named(text: str, order: OrderView | None) -> list[tuple[str, re.Match[str]]]:
    own = order.items.vocabulary if order else set()
    marked, bare = [], []
    for match in _TOKEN.finditer(text):
        token = match[0].replace(" ", "")
        before = text[max(0, match.start() - 40) : match.start()]
        digits = sum(char.isdigit() for char in token)
        if order and same_order(token, order.id) and len(token) > 2:
            marked.append((token, match))
        elif _MEASURE.match(text[match.start() : match.end() + 12].lstrip()):
            continue
        elif _AFTER_ORDER.search(before):
            in_capitals = len(token) > 4 and token.isupper() and not text.isupper()
            counts = len(token) < 3 and re.match(r" (?:of\b|\w+s\b)", text[match.end() :])
            if (digits and not counts) or in_capitals or token[0] == "#":
                marked.append((token, match))
        elif digits and not _AFTER_OTHER.search(before) and not set(plain(token).split()) <= own:
            if token[0] == "#" and len(token) > 3:
                marked.append((token, match))
            elif digits > 2 or (digits and "-" in token and token[0].isalpha()):
                bare.append((token, match))
    # Beside an id that is marked as one, a bare number is an id only if it has the same shape.
    shapes = {_shape(token) for token, _ in marked}
    if order and not marked and bare and not re.search(r"\border", text, re.IGNORECASE):
        shapes = {_shape(order.id)}
    fits = [
        not shapes or _shape(id) in shapes or (not marked and not id.isdigit()) for id, _ in bare
    ]
    found = marked + list(compress(bare, fits))
    return sorted(found, key=lambda pair: pair[1].start())


def _shape(order_id: str) -> str:
    return re.sub(r"[^\W\d]", "a", re.sub(r"\d", "0", order_id.lstrip("#")))


def about(text: str, order: OrderView, *, unless_misspelt: bool = False) -> str:
    """The part of the text that is about this order, if it names others.

    With `unless_misspelt`, a text that names one other order is taken to have mistyped this one.
    """
    ids = order_ids(text, order)
    if all(same_order(id, order.id) for id in ids):
        return text
    if unless_misspelt and len(ids) == 1:
        return text.replace(ids[0], order.id)
    kept, ours = [], False
    for sentence in sentences(text):
        named = _named(sentence, order)
        if len({token.lstrip("#").casefold() for token, _ in named}) < 2:
            ours = same_order(named[0][0], order.id) if named else ours
            kept += [sentence] if ours else []
            continue
        # "the lamp from A and the mug from B", or "from A the lamp, from B the mug".
        ours, spans = False, [match.span() for _, match in named]
        opening = re.sub(r"(?i)\b(?:return|refund)\b", ",", sentence[: spans[0][0]])
        if items_first := _ITEMS_COME_FIRST.search(opening):
            cuts = [0, *(end for _, end in spans)]
        else:
            cuts = [0, *(start for start, _ in spans[1:]), len(sentence)]
        for at, (token, _) in enumerate(named):
            if same_order(token, order.id):
                part = sentence[cuts[at] : cuts[at + 1]]
                if at and not items_first and _ONLY_JOINS.fullmatch(plain(part.replace(token, ""))):
                    part = f"refund order {token}"  # The second of "refund orders A and B".
                # What stands before the first "and" may still be about the order before.
                joined = re.split(r"\band\b|;", part, maxsplit=1)
                kept.append(joined[-1] if at and items_first else part)
    return "\n".join(kept)
