"""From a request to a question, a refusal or a proposal."""

import asyncio
import hashlib
from datetime import datetime, timedelta
from typing import Any

import orjson
from langgraph.runtime import Runtime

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
from refundgraph.ledger.store import Change, order_ledger_query
from refundgraph.nodes.context import Evidence, RunContext
from refundgraph.nodes.verdicts import question_message, refusal_message
from refundgraph.payments.lookups import LookupFailed
from refundgraph.policy.balance import Listed, balance
from refundgraph.policy.folder import PolicyError
from refundgraph.policy.rules import Rules
from refundgraph.policy.verdict import NEEDS_A_PERSON, Ask, Question, Quote, Refusal, judge
from refundgraph.state.base import SYSTEM
from refundgraph.state.graph import Context, Draft, State
from refundgraph.state.order import Order
from refundgraph.state.proposal import OPEN, Fact, OrderLedger, Proposal


async def load_order(state: State, ctx: RunContext) -> State:
    """Look up the draft's order, and start asking the provider what has been refunded of it."""
    if not (draft := state.get("draft")):
        return {}
    async with ctx.writer.waiting("order_lookup", order_ledger_query(draft["order_id"])) as (row,):
        order, update = await _find(draft["order_id"], ctx)
    if order and order.id == draft["order_id"]:
        ctx.evidence = _evidence(ctx, order, row)
    return update


async def look_up(order_id: str, ctx: RunContext) -> State:
    """The order alone, for an agent to see."""
    async with ctx.writer.waiting("order_lookup"):
        _, update = await _find(order_id, ctx)
    return update


async def _find(order_id: str, ctx: RunContext) -> tuple[Order | None, State]:
    """Another customer's order is not found, whoever asks."""
    try:
        order = await ctx.deps.lookups.order(order_id)
    except LookupFailed:
        return None, {"order": "unavailable"}
    if order is None or ctx.customer_id not in (None, order.customer_id):
        return None, {"order": "not_found"}
    found: State = {"order": order.model_dump(mode="json", exclude_defaults=True)}
    if ctx.customer_id is None:
        ctx.adopt(order.customer_id)
        found["customer_id"] = order.customer_id
    return order, found


def _evidence(ctx: RunContext, order: Order, book_row: Any) -> Evidence:
    """The book is read first, so a refund of ours that it lacks makes the write `Outdated`."""
    listing = asyncio.create_task(ctx.deps.lookups.refunds_of(order))
    listing.add_done_callback(lambda task: task.cancelled() or task.exception())
    return Evidence(order, OrderLedger.model_validate(book_row), listing)


async def assess(state: State, runtime: Runtime[Context]) -> State:
    """Ask for the one fact that can still change the verdict, or decline, or propose."""
    ctx = RunContext.of(runtime)
    draft, found = state.get("draft"), state.get("order") or "not_found"
    if not draft:
        return {"task": None}
    if isinstance(found, str):
        return _decline(ctx, draft, Refusal(found))
    evidence, ctx.evidence = ctx.evidence, None
    order = evidence.order if evidence else Order.model_validate(found)
    if order.customer_id != ctx.customer_id:
        return _decline(ctx, draft, Refusal("not_found"))
    while True:
        try:
            update = await _assess(ctx, draft, order, *await _gathered(ctx, order, evidence))
        except (LookupFailed, PolicyError):
            return _decline(ctx, draft, Refusal("unavailable"))
        except Outdated:
            evidence = None
        else:
            ctx.exception = None
            return ctx.with_news(update)


async def _gathered(
    ctx: RunContext, order: Order, evidence: Evidence | None
) -> tuple[OrderLedger, Listed]:
    """A provider that has answered already is no wait, and so no barrier."""
    if evidence is None:
        async with ctx.writer.waiting("refund_lookup", order_ledger_query(order.id)) as (row,):
            return OrderLedger.model_validate(row), await ctx.deps.lookups.refunds_of(order)
    if evidence.listing.done():
        return evidence.book, evidence.listing.result()
    async with ctx.writer.waiting("refund_lookup"):
        return evidence.book, await evidence.listing


async def _assess(
    ctx: RunContext, draft: Draft, order: Order, book: OrderLedger, listed: Listed
) -> State:
    deps = ctx.deps
    if replayed := book.find(_proposal_id(ctx, draft)):
        return _proposal_stands(ctx, draft, replayed)
    rules = (await deps.policy.current()).rules
    left = balance(order, book, listed)
    wanted = draft["lines"] or left.left_units
    facts = {name: Fact(**stated) for name, stated in draft["facts"].items() if name in rules.facts}
    ask = Ask(
        draft["lines"],
        {name: fact.value for name, fact in facts.items()},
        first_requested_at(book, wanted, _asked_at(draft, rules, deps.ledger.clock())),
        exception=ctx.exception is not None,
    )
    verdict = judge(order, left, rules, ask)
    if isinstance(verdict, Quote):
        terms = priced(order, left, book, verdict, facts, deps.ledger.clock())
        return await _propose(ctx, draft, book, rules, ask, terms, verdict.left_out)

    if ask.facts:
        await _record_statement(ctx, order, book, sorted(wanted), ask.facts)
    if isinstance(verdict, Question):
        question = question_message(ctx, rules, verdict)
        return {"task": None, "draft": {**draft, "asked": verdict.fact}, "messages": [question]}
    return _decline(ctx, draft, verdict)


async def _propose(
    ctx: RunContext,
    draft: Draft,
    book: OrderLedger,
    rules: Rules,
    ask: Ask,
    terms: dict[str, Any],
    left_out: Refusal | None,
) -> State:
    ledger, by = ctx.deps.ledger, ctx.principal
    proposal_id = _proposal_id(ctx, draft)
    if waiting := _already_waiting(ctx, book, ask, terms):
        repeat = {"order_id": waiting.order_id, "id": proposal_id, "proposal_id": waiting.id}
        await ctx.writer.commit(Call("add_repeat", repeat))
        return _proposal_stands(ctx, draft, waiting)
    if ask.exception:
        terms["evidence"].append(f"exception by {by.id}: {ctx.exception}")
    terms.update(
        id=proposal_id,
        origin=proposal_id,
        thread_id=ctx.thread_id,
        hosted=ctx.hosted,
        exception=ask.exception,
        lowered=False,
        requested_by=by.id if by.is_staff and by != SYSTEM else draft["requested_by"],
        requested_at=ask.at,
    )
    new = proposed(terms, rules, ledger.clock(), by.id)
    changes = await _store(ctx, book, rules, new)
    ctx.learn(change.proposal for change in changes)
    update = _answered(ctx, draft)
    if left_out:
        update["messages"] = [refusal_message(ctx, draft, left_out)]
    return update


async def _store(ctx: RunContext, book: OrderLedger, rules: Rules, new: Change) -> list[Change]:
    """Write a new proposal: with the rule's approval if it is within the allowance, else alone."""
    write, changes = ctx.deps.ledger.write, [*superseded(book, new.proposal), new]
    if automatic := automatic_approval(new.proposal, rules):
        approval, allowance = automatic
        try:
            await ctx.writer.commit(write(book.version, *changes, approval, allowance=allowance))
        except Refused as refusal:
            if refusal.code != "over_allowance":
                raise
        else:
            return [*changes, approval]
    await ctx.writer.commit(write(book.version, *changes))
    return changes


def _already_waiting(
    ctx: RunContext, book: OrderLedger, ask: Ask, terms: dict[str, Any]
) -> Proposal | None:
    for open_ in book.having(OPEN):
        if (
            (open_.thread_id, open_.hosted) == (ctx.thread_id, ctx.hosted)
            and open_.expires_at > ctx.deps.ledger.clock()
            and open_.exception == ask.exception
            and {name: fact.value for name, fact in open_.facts.items()} == ask.facts
            and difference(open_, terms) is None
        ):
            return open_
    return None


def _proposal_stands(ctx: RunContext, draft: Draft, proposal: Proposal) -> State:
    """Answer with a proposal that was made before, unless it is about to be told as news."""
    ctx.learn([proposal])
    update = _answered(ctx, draft)
    if ctx.proposals[proposal.id] not in ctx.news:
        update["messages"] = [ctx.remind(proposal)]
    return update


async def _record_statement(
    ctx: RunContext, order: Order, book: OrderLedger, line_ids: list[str], facts: dict[str, bool]
) -> None:
    """Facts that led to no proposal are kept too, so that a changed answer can be flagged."""
    statement = Call("add_statement", {"order_id": order.id, "line_ids": line_ids, "facts": facts})
    closing = corrected(book, line_ids, facts)
    writes = [ctx.deps.ledger.write(book.version, *closing)] if closing else []
    await ctx.writer.commit(statement, *writes)
    ctx.learn(change.proposal for change in closing)


def _decline(ctx: RunContext, draft: Draft, refusal: Refusal) -> State:
    if refusal.reason in NEEDS_A_PERSON:
        ctx.call_person(refusal.reason)
    return {**_answered(ctx, draft), "messages": [refusal_message(ctx, draft, refusal)]}


def _answered(ctx: RunContext, draft: Draft) -> State:
    """The draft stays, so that the next message can correct it."""
    update: State = {"task": None, **ctx.remembered()}
    if "asked" in draft:
        update["draft"] = unasked = draft.copy()
        del unasked["asked"]
    return update


def _asked_at(draft: Draft, rules: Rules, now: datetime) -> datetime:
    """A request keeps its date while a question is open, for as long as a proposal would."""
    asked_at = datetime.fromisoformat(draft["requested_at"])
    return asked_at if now - asked_at <= timedelta(days=rules.approval.expires_after_days) else now


def _proposal_id(ctx: RunContext, draft: Draft) -> str:
    """The same for every replay of one request, and for nothing else."""
    facts = {name: stated["value"] for name, stated in draft["facts"].items()}
    request = (ctx.hosted, ctx.thread_id, draft["id"], draft["order_id"], draft["lines"], facts)
    return hashlib.sha256(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]
