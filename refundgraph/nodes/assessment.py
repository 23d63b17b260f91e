"""From a request to a question, a refusal or a proposal."""

import asyncio
import hashlib
from datetime import datetime, timedelta
from typing import Any

import orjson

from refundgraph.database.pool import Call, Outdated, Refused
from refundgraph.ledger.decisions import automatic_approval
from refundgraph.ledger.proposing import (
    corrected,
    difference,
    first_requested_at,
    priced,
    proposed,
    superseded,
)
from refundgraph.ledger.store import Change, book_query
from refundgraph.nodes.turn import Evidence, Turn
from refundgraph.payments.lookups import LookupFailed
from refundgraph.policy.balance import Listed, balance
from refundgraph.policy.folder import PolicyError
from refundgraph.policy.rules import Rules
from refundgraph.policy.verdict import NEEDS_A_PERSON, Ask, Question, Quote, Refusal, judge
from refundgraph.state.base import SYSTEM
from refundgraph.state.graph import Draft, Said, State
from refundgraph.state.order import Order
from refundgraph.state.proposal import OPEN, Book, Fact, Proposal


async def load_order(state: State, turn: Turn) -> State:
    """Look up the draft's order, and start asking the provider what has been refunded of it."""
    if not (draft := state.get("draft")):
        return {}
    async with turn.writer.waiting("order_lookup", book_query(draft["order_id"])) as (row,):
        order, update = await _find(draft["order_id"], turn)
    if order and order.id == draft["order_id"]:
        turn.evidence = _evidence(turn, order, row)
    return update


async def look_up(order_id: str, turn: Turn) -> State:
    """The order alone, for an agent to see."""
    async with turn.writer.waiting("order_lookup"):
        _, update = await _find(order_id, turn)
    return update


async def _find(order_id: str, turn: Turn) -> tuple[Order | None, State]:
    """Another customer's order is not found, whoever asks."""
    try:
        order = await turn.shop.lookups.order(order_id)
    except LookupFailed:
        return None, {"order": "unavailable"}
    if order is None or turn.customer_id not in (None, order.customer_id):
        return None, {"order": "not_found"}
    found: State = {"order": order.model_dump(mode="json", exclude_defaults=True)}
    if turn.customer_id is None:
        turn.adopt(order.customer_id)
        found["customer_id"] = order.customer_id
    return order, found


def _evidence(turn: Turn, order: Order, book_row: Any) -> Evidence:
    """The book is read first, so a refund of ours that it lacks makes the write `Outdated`."""
    listing = asyncio.create_task(turn.shop.lookups.refunds_of(order))
    listing.add_done_callback(lambda task: task.cancelled() or task.exception())
    return Evidence(order, Book.model_validate(book_row), listing)


async def assess(state: State, turn: Turn) -> State:
    """Ask for the one fact that can still change the verdict, or decline, or propose."""
    draft, found = state.get("draft"), state.get("order") or "not_found"
    if not draft:
        return {"task": None}
    if isinstance(found, str):
        return _decline(turn, draft, Refusal(found))
    evidence, turn.evidence = turn.evidence, None
    order = evidence.order if evidence else Order.model_validate(found)
    if order.customer_id != turn.customer_id:
        return _decline(turn, draft, Refusal("not_found"))
    while True:
        try:
            update = await _assess(turn, draft, order, *await _gathered(turn, order, evidence))
        except (LookupFailed, PolicyError):
            return _decline(turn, draft, Refusal("unavailable"))
        except Outdated:
            evidence = None
        else:
            turn.exception = None
            return turn.with_news(update)


async def _gathered(turn: Turn, order: Order, evidence: Evidence | None) -> tuple[Book, Listed]:
    """A provider that has answered already is no wait, and so no barrier."""
    if evidence is None:
        async with turn.writer.waiting("refund_lookup", book_query(order.id)) as (row,):
            return Book.model_validate(row), await turn.shop.lookups.refunds_of(order)
    if evidence.listing.done():
        return evidence.book, evidence.listing.result()
    async with turn.writer.waiting("refund_lookup"):
        return evidence.book, await evidence.listing


async def _assess(turn: Turn, draft: Draft, order: Order, book: Book, listed: Listed) -> State:
    shop = turn.shop
    if replayed := book.find(_proposal_id(turn, draft)):
        return _proposal_stands(turn, draft, replayed)
    rules = (await shop.policy.current()).rules
    left = balance(order, book, listed)
    wanted = draft["lines"] or left.left_units
    facts = {name: Fact(**stated) for name, stated in draft["facts"].items() if name in rules.facts}
    ask = Ask(
        draft["lines"],
        {name: fact.value for name, fact in facts.items()},
        first_requested_at(book, wanted, _asked_at(draft, rules, shop.ledger.clock())),
        exception=turn.exception is not None,
    )
    verdict = judge(order, left, rules, ask)
    if isinstance(verdict, Quote):
        terms = priced(order, left, book, verdict, facts, shop.ledger.clock())
        return await _propose(turn, draft, book, rules, ask, terms, verdict.left_out)

    if ask.facts:
        await _record_statement(turn, order, book, sorted(wanted), ask.facts)
    if isinstance(verdict, Question):
        question = turn.say(rules.facts[verdict.fact], "question", verdict.cites)
        return {"task": None, "draft": {**draft, "asked": verdict.fact}, "messages": [question]}
    return _decline(turn, draft, verdict)


async def _propose(
    turn: Turn,
    draft: Draft,
    book: Book,
    rules: Rules,
    ask: Ask,
    terms: dict[str, Any],
    left_out: Refusal | None,
) -> State:
    ledger, by = turn.shop.ledger, turn.principal
    proposal_id = _proposal_id(turn, draft)
    if waiting := _already_waiting(turn, book, ask, terms):
        repeat = {"order_id": waiting.order_id, "id": proposal_id, "proposal_id": waiting.id}
        await turn.writer.commit(Call("add_repeat", repeat))
        return _proposal_stands(turn, draft, waiting)
    if ask.exception:
        terms["evidence"].append(f"exception by {by.id}: {turn.exception}")
    terms.update(
        id=proposal_id,
        origin=proposal_id,
        thread_id=turn.thread_id,
        hosted=turn.hosted,
        exception=ask.exception,
        lowered=False,
        requested_by=by.id if by.is_staff and by != SYSTEM else draft["requested_by"],
        requested_at=ask.at,
    )
    new = proposed(terms, rules, ledger.clock(), by.id)
    changes = await _store(turn, book, rules, new)
    turn.learn(change.proposal for change in changes)
    update = _answered(turn, draft)
    if left_out:
        update["messages"] = [_refusal(turn, draft, left_out)]
    return update


async def _store(turn: Turn, book: Book, rules: Rules, new: Change) -> list[Change]:
    """Write a new proposal: with the rule's approval if it is within the allowance, else alone."""
    write, changes = turn.shop.ledger.write, [*superseded(book, new.proposal), new]
    if automatic := automatic_approval(new.proposal, rules):
        approval, allowance = automatic
        try:
            await turn.writer.commit(write(book.version, *changes, approval, allowance=allowance))
        except Refused as refusal:
            if refusal.code != "over_allowance":
                raise
        else:
            return [*changes, approval]
    await turn.writer.commit(write(book.version, *changes))
    return changes


def _already_waiting(turn: Turn, book: Book, ask: Ask, terms: dict[str, Any]) -> Proposal | None:
    for open_ in book.having(OPEN):
        if (
            (open_.thread_id, open_.hosted) == (turn.thread_id, turn.hosted)
            and open_.expires_at > turn.shop.ledger.clock()
            and open_.exception == ask.exception
            and {name: fact.value for name, fact in open_.facts.items()} == ask.facts
            and difference(open_, terms) is None
        ):
            return open_
    return None


def _proposal_stands(turn: Turn, draft: Draft, proposal: Proposal) -> State:
    """Answer with a proposal that was made before, unless it is about to be told as news."""
    turn.learn([proposal])
    update = _answered(turn, draft)
    if turn.proposals[proposal.id] not in turn.news:
        update["messages"] = [turn.remind(proposal)]
    return update


async def _record_statement(
    turn: Turn, order: Order, book: Book, line_ids: list[str], facts: dict[str, bool]
) -> None:
    """Facts that led to no proposal are kept too, so that a changed answer can be flagged."""
    statement = Call("add_statement", {"order_id": order.id, "line_ids": line_ids, "facts": facts})
    closing = corrected(book, line_ids, facts)
    writes = [turn.shop.ledger.write(book.version, *closing)] if closing else []
    await turn.writer.commit(statement, *writes)
    turn.learn(change.proposal for change in closing)


def _decline(turn: Turn, draft: Draft, refusal: Refusal) -> State:
    if refusal.reason in NEEDS_A_PERSON:
        turn.call_person(refusal.reason)
    return {**_answered(turn, draft), "messages": [_refusal(turn, draft, refusal)]}


def _refusal(turn: Turn, draft: Draft, refusal: Refusal) -> Said:
    text = turn.shop.wording(f"why_{refusal.reason}", order=draft["order_id"], **refusal.details)
    return turn.say(
        text, "status" if refusal.reason == "unavailable" else "declined", refusal.cites
    )


def _answered(turn: Turn, draft: Draft) -> State:
    """The draft stays, so that the next message can correct it."""
    update: State = {"task": None, **turn.remembered()}
    if "asked" in draft:
        update["draft"] = unasked = draft.copy()
        del unasked["asked"]
    return update


def _asked_at(draft: Draft, rules: Rules, now: datetime) -> datetime:
    """A request keeps its date while a question is open, for as long as a proposal would."""
    asked_at = datetime.fromisoformat(draft["requested_at"])
    return asked_at if now - asked_at <= timedelta(days=rules.approval.expires_after_days) else now


def _proposal_id(turn: Turn, draft: Draft) -> str:
    """The same for every replay of one request, and for nothing else."""
    facts = {name: stated["value"] for name, stated in draft["facts"].items()}
    request = (turn.hosted, turn.thread_id, draft["id"], draft["order_id"], draft["lines"], facts)
    return hashlib.sha256(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]
