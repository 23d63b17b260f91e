"""Order ids in a person's words, whatever shape a shop gives them."""

import re
from itertools import compress

from refundgraph.agents.contract import OrderView
from refundgraph.agents.reading import plain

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


def same_order(one: str, other: str) -> bool:
    return one.lstrip("#").casefold() == other.lstrip("#").casefold()


def spellings(order_id: str) -> list[str]:
    """The ids that a person may have meant: they add and drop the `#`, and ignore capitals."""
    bare = order_id.lstrip("#") or order_id
    cased = [bare, bare.upper(), bare.lower()]
    return list(dict.fromkeys([order_id, *cased, *(f"#{id}" for id in cased[:2])]))


def order_ids(text: str, order: OrderView | None = None) -> list[str]:
    """The orders that the text names. `order` tells its own items' numbers from order ids."""
    ids = [token for token, _ in ids_at(_GLUED.sub(r"\1 ", text), order)]
    return list({id.lstrip("#").casefold(): id for id in ids}.values())


def ids_at(text: str, order: OrderView | None) -> list[tuple[str, re.Match[str]]]:
    """Each order id in the text, with its place."""
    own = order.items.vocabulary if order else set()
    marked, bare, short = [], [], []
    for match in _TOKEN.finditer(text):
        token = match[0].replace(" ", "")
        before = text[max(0, match.start() - 40) : match.start()]
        digits = sum(char.isdigit() for char in token)
        if order and same_order(token, order.id) and (len(token) > 2 or token[0] == "#"):
            marked.append((token, match))
        elif _MEASURE.match(text[match.start() : match.end() + 12].lstrip()):
            continue
        elif _AFTER_ORDER.search(before):
            in_capitals = len(token) > 4 and token.isupper() and not text.isupper()
            counts = len(token) < 3 and re.match(r" (?:of\b|\w+s\b)", text[match.end() :])
            if (digits and not counts) or in_capitals or token[0] == "#":
                marked.append((token, match))
        elif not digits or _AFTER_OTHER.search(before):
            continue
        elif re.fullmatch(r"#\d\d?", token):
            short.append((token, match))
        elif not set(plain(token).split()) <= own:
            if token[0] == "#":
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
    # "#2" is also how a line is picked from a list, so it needs its like beside it, or no rival.
    if any(id[0] == "#" and len(id) < 4 for id, _ in marked):
        found += short
    elif not found:
        places = len(order.lines) if order else 0
        found = [(id, match) for id, match in short if int(id[1:]) > places and id[1:] not in own]
    return sorted(found, key=lambda pair: pair[1].start())


def _shape(order_id: str) -> str:
    return re.sub(r"[^\W\d]", "a", re.sub(r"\d", "0", order_id.lstrip("#")))
