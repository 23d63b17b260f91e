"""Make the draft of a request: its units, and only facts that a person's own words bear out."""

from collections.abc import Iterable, Mapping
from typing import Any

from refundgraph.agents.actions import QuotedFact
from refundgraph.ledger.store import order_ledger_query
from refundgraph.nodes.dialogue import Dialogue
from refundgraph.policy.balance import balance
from refundgraph.reader.grammar import mentions, quoted_facts
from refundgraph.reader.reading import Reading
from refundgraph.state.graph import Draft, Stated
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import OrderLedger

MAX_WORDS_CHARS = 500
MAX_LINES_SHOWN = 100
MAX_NAME_CHARS = 200

Lines = dict[str, int] | None
"""Quantities by line id. None is all that is left of the order."""


async def units_left(dialogue: Dialogue, order: Order) -> dict[str, int]:
    """What is left to refund of each line, going by the ledger and the shop's own totals."""
    (row,) = await dialogue.ctx.writer.commit(order_ledger_query(order.id))
    listed: Any = {payment.reference: [] for payment in order.payments}
    lines = balance(order, OrderLedger.model_validate(row), listed).lines
    return {id: line.left for id, line in lines.items()}


def standing_request(dialogue: Dialogue, order: Order) -> Draft | None:
    """The request on this order whose question is open, or else its only open proposal."""
    draft = dialogue.state.get("draft")
    if draft and "asked" in draft and draft["order_id"] == order.id:
        return draft
    proposals = [p for p in dialogue.open_proposals if p.order_id == order.id and p.lines]
    if len(proposals) != 1:
        return None
    (proposal,) = proposals
    return Draft(
        id=proposal.id,
        order_id=order.id,
        lines=proposal.lines,
        facts={
            name: {"value": fact.value, "words": fact.words, "who": fact.who}
            for name, fact in proposal.facts.items()
        },
        requested_by=proposal.requested_by,
        requested_at=proposal.requested_at.isoformat(),
    )


def units(lines: Lines, order: Order) -> Mapping[str, int]:
    return lines or {line.id: line.quantity for line in order.lines}


def new_draft(
    dialogue: Dialogue, order: Order, lines: Lines, facts: Mapping[str, Stated | None]
) -> Draft:
    """A fact that is None is in doubt, and is asked again."""
    draft = Draft(
        id=f"{dialogue.talk['message_id']}:{order.id}",
        order_id=order.id,
        lines=lines,
        facts={},
        requested_by=dialogue.author,
        requested_at=dialogue.ctx.deps.ledger.clock().isoformat(),
    )
    earlier: dict[str, Stated] = {}
    if before := standing_request(dialogue, order):
        if "asked" in before:
            draft["requested_by"] = before["requested_by"]
            draft["requested_at"] = before["requested_at"]
        had = units(before["lines"], order)
        # What was said of some units says nothing of others.
        if all(count <= had.get(id, 0) for id, count in units(lines, order).items()):
            earlier = before["facts"]
    draft["facts"] = {name: stated for name, stated in {**earlier, **facts}.items() if stated}
    return draft


def stated(dialogue: Dialogue, value: bool, words: str) -> Stated:
    words = " ".join(words.split())[-MAX_WORDS_CHARS:]
    return {"value": value, "words": words, "who": dialogue.author}


def facts_read(
    dialogue: Dialogue, reading: Reading | None, words: str, wanted: Mapping[str, int]
) -> dict[str, Stated]:
    """The facts that completely read words state of all the wanted units."""
    facts = reading.facts_about(wanted) if reading else {}
    return {name: stated(dialogue, value, words) for name, value in facts.items()}


def facts_quoted(
    dialogue: Dialogue, claims: Iterable[QuotedFact], order: Order, lines: Lines
) -> dict[str, Stated | None]:
    """The facts that a model claims, where code reads the quoted words in the same way."""
    said, wanted = dialogue.text_of(dialogue.talk["heard"]), units(lines, order)
    before = standing_request(dialogue, order)
    facts: dict[str, Stated | None] = {}
    for claim in claims:
        read = {
            fact.value: words
            for fact, words in quoted_facts(claim.words, said, dialogue.facts, dialogue.items)
            if fact.name == claim.name
            and fact.covers(wanted)
            and _is_about(dialogue, words, wanted)
        }
        earlier = before["facts"].get(claim.name) if before else None
        if claim.value is not None and read.keys() == {claim.value}:
            facts[claim.name] = stated(dialogue, claim.value, read[claim.value])
        elif not earlier or earlier["value"] != claim.value:
            facts[claim.name] = None
    return facts


def _is_about(dialogue: Dialogue, sentence: str, wanted: Mapping[str, int]) -> bool:
    """In a sentence that names items, "it" and "they" stand for no others."""
    named = {id for mention in mentions(sentence, dialogue.items) for id in mention.line_ids}
    return not named or wanted.keys() <= named


def shown_to_model(dialogue: Dialogue, order: Order, left: Mapping[str, int]) -> dict[str, Any]:
    """The order without its customer and its payments. Of a long one, the lines that were named."""
    lines = dialogue.at_most(MAX_LINES_SHOWN, order.lines)
    data: dict[str, Any] = {
        "order_id": order.id,
        "status": order.status,
        "lines": [
            {
                "line_id": line.id,
                "name": line.name[:MAX_NAME_CHARS],
                "quantity": left[line.id],
                "price": show(line.unit_price_minor, order.currency),
            }
            for line in lines
        ],
    }
    dates = {"placed_on": order.placed_at, "delivered_on": order.delivered_at}
    data |= {name: at.date().isoformat() for name, at in dates.items() if at}
    if len(lines) < len(order.lines):
        data["lines_not_shown"] = len(order.lines) - len(lines)
    if before := standing_request(dialogue, order):
        facts = {name: fact["value"] for name, fact in before["facts"].items()}
        data["request_so_far"] = {"lines": before["lines"] or "all", "facts": facts}
    return data
