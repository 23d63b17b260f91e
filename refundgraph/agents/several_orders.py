"""A message that names several orders: which of them are meant, and what it says of each."""

import re
from collections.abc import Iterator
from itertools import pairwise

from refundgraph.agents.contract import OrderView
from refundgraph.agents.intents import asks_for_refund, respelt
from refundgraph.agents.order_ids import ids_at, order_ids, same_order
from refundgraph.agents.reading import SLIP, any_of, clauses, plain, sentences

_RULES_OUT = r"\b(?:not|keep|instead of|except)(?: (?:want|to|a|refund|return|for|order))*"
_TURNS = re.compile(r"\b(?:but|however|now)\b", re.IGNORECASE)
_AS_WELL = any_of("also|too|as well|both|(?:it|that|this|them) and")
_ITEMS_COME_FIRST = re.compile(
    r"[\w)] (?:from|in|of|on) (?:my |the )?(?:order\W*(?:\w+ )?)?$", re.IGNORECASE
)
_ONLY_JOINS = any_of("(?:(?:and|also|order|too|as well|please) ?)*")
_EVERY_ORDER = any_of("(?:both|all|neither|none)~3 orders?")
_EVERY_ITEM = any_of("all|everything|nothing|none|any(?:thing)?")
_THOSE_LISTED = any_of("both|n?either|they|them|are")


def orders_meant(text: str, order: OrderView | None) -> list[str]:
    """The orders that a message names, less those that it rules out or tells of in passing."""
    ids = order_ids(text, order)
    if len(ids) < 2:
        return ids
    parts = [part for sentence in sentences(text) for part in _TURNS.split(sentence)]
    for at, part in enumerate(parts):
        said = re.sub(r"\b(?:i|we) (?:have |already )*returned", "", respelt(part))
        if asks_for_refund(said):
            if order_ids(part, order) and not _AS_WELL.search(plain(text)):
                ids = order_ids("\n".join(parts[at:]), order)
            break
    said = plain(text)
    return [id for id in ids if not rules_out(id, said)] or ids


def rules_out(order_id: str, said: str) -> bool:
    """As with 13 in "refund 12, not 13" and in "refund 13, sorry I mean 12". `said` is `plain`."""
    id = plain(order_id)
    return bool(re.search(rf"{_RULES_OUT} {id}\b|\b{id} {SLIP.pattern} (?:order )?\w*\d", said))


def about(text: str, order: OrderView, *, unless_misspelt: bool = False) -> str:
    """The part of the text that is about this order, if it names others.

    With `unless_misspelt`, a text that names one other order is taken to have mistyped this one.
    """
    ids = order_ids(text, order)
    if all(same_order(id, order.id) for id in ids):
        return text
    if unless_misspelt and len(ids) == 1:
        return text.replace(ids[0], order.id)
    kept: list[str] = []
    ours = False
    for sentence in sentences(text):
        named = ids_at(sentence, order)
        if len({id.lstrip("#").casefold() for id, _ in named}) > 1:
            kept += _parts(sentence, named, order)
            said = plain(sentence)
            ours = all(same_order(id, order.id) != rules_out(id, said) for id, _ in named)
        elif ours := same_order(named[0][0], order.id) if named else ours:
            kept.append(sentence)
    return "\n".join(kept)


def _parts(
    sentence: str, named: list[tuple[str, re.Match[str]]], order: OrderView
) -> Iterator[str]:
    """Of "the lamp from A and the mug from B", or of "from A the lamp, from B the mug"."""
    spans = [match.span() for _, match in named]
    opening = re.sub(r"(?i)\b(?:return|refund)\b", ",", sentence[: spans[0][0]])
    if items_first := _ITEMS_COME_FIRST.search(opening):
        cuts = [0, *(end for _, end in spans)]
    else:
        cuts = [0, *(start for start, _ in spans[1:]), len(sentence)]
    for at, (id, _) in enumerate(named):
        if not same_order(id, order.id):
            continue
        part = sentence[cuts[at] : cuts[at + 1]]
        if at and items_first:
            # What stands before the first "and" may still be about the order before.
            yield re.split(r"\band\b|;", part, maxsplit=1)[-1]
        elif at and (_joins(part.replace(id, "")) or _listed(sentence, spans[at - 1 : at + 1])):
            yield f"refund order {part}"  # The second of "refund orders A and B".
        else:
            yield part


def about_all(text: str, order: OrderView) -> Iterator[tuple[str, str]]:
    """Each clause that may speak of all the orders named, and the text from there to the end."""
    if len(order_ids(text, order)) < 2:
        return
    one_by_one = listed = False
    at = 0
    for sentence in sentences(text):
        if named := ids_at(sentence, order):
            spans = [match.span() for _, match in named]
            one_by_one = len(spans) == 1
            # After "the lamp from A and two mugs from B", "both" may mean the mugs.
            listed = not one_by_one and _listed(sentence, spans)
        for clause in clauses(sentence):
            at, said = text.find(clause, at), plain(clause)
            if (
                _EVERY_ORDER.search(said)
                or (_EVERY_ITEM.search(said) and not one_by_one)
                or (_THOSE_LISTED.search(said) and listed)
            ) and (listed or not order_ids(clause, order)):
                yield clause, text[at:]


def _listed(sentence: str, spans: list[tuple[int, int]]) -> bool:
    return all(_joins(sentence[end:start]) for (_, end), (start, _) in pairwise(spans))


def _joins(text: str) -> bool:
    return bool(_ONLY_JOINS.fullmatch(plain(text)))
