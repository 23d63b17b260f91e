"""From a request to a question, a refusal or a proposal."""

import asyncio
import hashlib
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta

import orjson
from langgraph.runtime import Runtime

from refundgraph.database.pool import Outdated, Refused
from refundgraph.ledger.decisions import automatic_approvals
from refundgraph.ledger.proposing import (
    Source,
    corrected,
    first_requested_at,
    inherited_confirmations,
    proposed,
    replaced_by,
    with_history,
)
from refundgraph.ledger.retry import retrying
from refundgraph.ledger.store import Change, facts_write, order_ledger_query, repeat_write
from refundgraph.nodes.context import Evidence, RunContext
from refundgraph.nodes.verdicts import question_message, refusal_message
from refundgraph.payments.calls import BadData, LookupFailed
from refundgraph.payments.quoting import quote
from refundgraph.payments.recovery import record_forgotten
from refundgraph.policy.eligibility import NEEDS_A_PERSON, Question, Refusal
from refundgraph.policy.folder import PolicyError
from refundgraph.policy.quotation import Snapshot, Terms, Wanted, difference
from refundgraph.policy.rules import Rules
from refundgraph.state.base import SYSTEM
from refundgraph.state.graph import Context, Draft, MessageDict, State
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import OPEN, Fact, OrderLedger, Proposal


async def load_order(state: State, ctx: RunContext) -> State:
    """Look up the draft's order, and start asking the providers what has been refunded of it."""
    if not (draft := state.get("draft")):
        return {}
    query = order_ledger_query(draft["order_id"], _request_id(ctx, draft))
    async with ctx.writer.waiting("order_lookup", query) as (row,):
        order, update = await _find(draft["order_id"], ctx)
    if order and order.id == draft["order_id"]:
        # The ledger is read first, so a listed refund of ours that it lacks fails the write.
        order_ledger = OrderLedger.model_validate(row)
        listing = asyncio.create_task(ctx.deps.lookups.refunds_of(order, order_ledger))
        listing.add_done_callback(lambda task: task.cancelled() or task.exception())
        ctx.evidence = Evidence(order_ledger, listing)
    return update


async def look_up(order_id: str, ctx: RunContext) -> State:
    """The order alone, for an agent to see."""
    async with ctx.writer.waiting("order_lookup"):
        _, update = await _find(order_id, ctx)
    return update


async def assess(state: State, runtime: Runtime[Context]) -> State:
    """Ask for the one fact that can still change the verdict, or decline, or propose."""
    ctx = RunContext.of(runtime)
    draft, found = state.get("draft"), state.get("order") or "not_found"
    if not draft:
        return {"task": None, "why": "There is no request to assess."}
    order = ctx.kept_order(state)
    if order is None and not isinstance(found, str):
        async with ctx.writer.waiting("order_lookup"):
            order, update = await _find(found["id"], ctx)
        found = update.get("order") or "not_found"
    if isinstance(found, str):
        return _declined(ctx, draft, [Refusal(found)])
    if order is None or order.customer_id != ctx.customer_id:
        return _declined(ctx, draft, [Refusal("not_found")])
    try:
        update = await retrying(lambda: _assess(ctx, draft, order))
    except BadData:
        return _declined(ctx, draft, [Refusal("bad_data")])
    except (LookupFailed, PolicyError):
        return _declined(ctx, draft, [Refusal("unavailable")])
    ctx.exception = ctx.amount_minor = None
    return ctx.with_reports(update)


async def _find(order_id: str, ctx: RunContext) -> tuple[Order | None, State]:
    """Another customer's order is not found, whoever asks."""
    try:
        order = await ctx.deps.lookups.order(order_id)
    except BadData:
        return None, {"order": "bad_data", "why": f"The record of order {order_id} is not valid."}
    except LookupFailed:
        return None, {"order": "unavailable", "why": f"Order {order_id} could not be looked up."}
    order = order and order.for_customer(ctx.customer_id or order.customer_id)
    if order is None:
        return None, {"order": "not_found", "why": f"This customer has no order {order_id}."}
    found = ctx.keep_order(order)
    found["why"] = f"Looked up order {order.id}: it is {order.status}."
    if ctx.customer_id is None:
        ctx.adopt(order.customer_id)
        found["customer_id"] = order.customer_id
    return order, found


async def _snapshot(ctx: RunContext, order: Order, request_id: str) -> Snapshot:
    """Use what `load_order` began to gather, once. The run commits only if it has to wait."""
    evidence, ctx.evidence = ctx.evidence, None
    if evidence is None:
        query = order_ledger_query(order.id, request_id)
        async with ctx.writer.waiting("refund_lookup", query) as (row,):
            order_ledger = OrderLedger.model_validate(row)
            listed = await ctx.deps.lookups.refunds_of(order, order_ledger)
    else:
        order_ledger, listing = evidence
        async with nullcontext() if listing.done() else ctx.writer.waiting("refund_lookup"):
            listed = await listing
    return Snapshot(order, await ctx.deps.ledger.with_shared(order_ledger, order, listed), listed)


async def _assess(ctx: RunContext, draft: Draft, order: Order) -> State:
    deps, request_id = ctx.deps, _request_id(ctx, draft)
    snapshot = await _snapshot(ctx, order, request_id)
    if paid := await record_forgotten(deps.ledger, deps.lookups, snapshot):
        ctx.learn([paid])
        raise Outdated("outdated")
    if replayed := snapshot.ledger.find(request_id):
        others = [p for p in snapshot.ledger.having(OPEN) if p.origin == replayed.origin]
        return _standing(ctx, draft, [replayed, *(p for p in others if p.id != replayed.id)])

    if draft.get("is_grant") and ctx.exception is None:
        # A grant's authority and amount die with its call, and it is not an ordinary request.
        return _declined(ctx, draft, [Refusal("grant_interrupted")])

    rules = (await deps.policy.current()).rules
    units = draft["lines"] or snapshot.balance.left_units
    granted_minor = ctx.amount_minor if ctx.exception is not None else None
    wanted = Wanted(
        draft["lines"],
        {name: Fact(**stated) for name, stated in draft["facts"].items() if name in rules.facts},
        first_requested_at(snapshot.ledger, units, _asked_at(draft, rules, deps.ledger.clock())),
        exception=ctx.exception is not None,
        money_minor=None if draft["lines"] else granted_minor,
    )
    async with ctx.writer.waiting("order_lookup") if deps.lookups.reviewer else nullcontext():
        result = await quote(deps.lookups, snapshot, rules, wanted)

    if not isinstance(result, Question) and result.parts:
        parts = [
            terms.lowered_to(granted_minor)
            if granted_minor and granted_minor < terms.amount_minor
            else terms
            for terms in result.parts
        ]
        update = await _Proposer(ctx, draft, snapshot, rules).propose(parts)
        if result.left_out:
            refusals = _refusals(ctx, draft, result.left_out)
            update["messages"] = [*refusals, *update.get("messages", [])]
            update["why"] += f" Left out: {_reasons(draft, result.left_out)}."
        return update

    if facts := wanted.fact_values:
        closing = corrected(snapshot.ledger, list(units), facts)
        writes = [deps.ledger.write(snapshot.ledger.version, *closing)] if closing else []
        await ctx.writer.commit(*writes, facts_write(order.id, list(units), facts))
        ctx.learn(change.proposal for change in closing)
    if isinstance(result, Question):
        return {
            "task": None,
            "draft": {**draft, "asked": result.fact},
            "messages": [question_message(ctx, rules, result)],
            "why": f"Asked about {result.fact}, which {', '.join(result.cites)} depends on.",
        }
    return _declined(ctx, draft, result.left_out)


@dataclass(frozen=True)
class _Proposer:
    ctx: RunContext
    draft: Draft
    snapshot: Snapshot
    rules: Rules

    async def propose(self, parts: list[Terms]) -> State:
        """One proposal for each destination, unless the same ones already wait in this thread."""
        ctx, draft = self.ctx, self.draft
        request_id = _request_id(ctx, draft)
        waiting = [proposal for terms in parts if (proposal := self._already_waiting(terms))]
        if len(waiting) == len(parts):
            await ctx.writer.commit(repeat_write(request_id, waiting[0]))
            return _standing(ctx, draft, waiting)

        ids = [request_id, *(_digest(request_id, terms.refund_to) for terms in parts[1:])]
        new = [self._new(id, request_id, terms) for id, terms in zip(ids, parts, strict=True)]
        ctx.learn(change.proposal for change in await self._store(new))
        return _answered(draft, f"Proposed {'; '.join(map(_grounds, parts))}.")

    def _new(self, id: str, origin: str, terms: Terms) -> Change:
        ctx, by, now = self.ctx, self.ctx.principal, self.ctx.deps.ledger.clock()
        requested_by = by.id if by.is_staff and by != SYSTEM else self.draft["requested_by"]
        if terms.exception:
            terms = terms.noting(f"exception by {by.id}: {ctx.exception}")
        return proposed(
            id,
            Source(origin, ctx.thread_id, ctx.hosted, requested_by),
            with_history(terms, self.snapshot, now),
            inherited_confirmations(self.snapshot.ledger, terms.lines) if terms.pay_after else {},
            self.rules,
            now,
            by.id,
        )

    async def _store(self, new: list[Change]) -> list[Change]:
        """Write new proposals, with the rule's approval if they are within the allowance."""
        commit, write = self.ctx.writer.commit, self.ctx.deps.ledger.write
        version = self.snapshot.ledger.version
        changes = [*replaced_by(self.snapshot.ledger, new), *new]
        if automatic := automatic_approvals(new, self.rules):
            approvals, allowance = automatic
            try:
                await commit(write(version, *changes, *approvals, allowance=allowance))
            except Refused as refusal:
                if refusal.code != "over_allowance":
                    raise
            else:
                return [*changes, *approvals]
        await commit(write(version, *changes))
        return changes

    def _already_waiting(self, terms: Terms) -> Proposal | None:
        ctx = self.ctx
        for proposal in self.snapshot.ledger.having(OPEN):
            if (
                (proposal.thread_id, proposal.hosted) == (ctx.thread_id, ctx.hosted)
                and not proposal.has_expired(ctx.deps.ledger.clock())
                and proposal.exception == terms.exception
                and (ctx.amount_minor is None or proposal.amount_minor == terms.amount_minor)
                and _values(proposal.facts) == _values(terms.facts)
                and difference(proposal, terms, self.rules) is None
            ):
                return proposal
        return None


def _standing(ctx: RunContext, draft: Draft, proposals: list[Proposal]) -> State:
    """Answer with proposals that were made before, except those about to be announced anyway."""
    ctx.learn(proposals)
    update = _answered(draft, "This was asked for before, so nothing new was proposed.")
    if known := [p for p in proposals if ctx.proposals.get(p.id) not in ctx.unreported]:
        update["messages"] = [ctx.remind(proposal) for proposal in known]
    return update


def _declined(ctx: RunContext, draft: Draft, refusals: list[Refusal]) -> State:
    if draft.get("is_grant"):  # It passed `check_grant`, and the reason is not for the customer.
        refusals = [Refusal("grant_interrupted")]
    messages = _refusals(ctx, draft, refusals)
    return {**_answered(draft, f"Not proposed: {_reasons(draft, refusals)}."), "messages": messages}


def _refusals(ctx: RunContext, draft: Draft, refusals: list[Refusal]) -> list[MessageDict]:
    for refusal in refusals:
        if refusal.reason in NEEDS_A_PERSON | {"bad_data", "grant_interrupted"}:
            ctx.call_person(refusal.reason)
    return [refusal_message(ctx, draft, refusal) for refusal in refusals]


def _answered(draft: Draft, why: str) -> State:
    """The draft stays, so that the next message can correct it."""
    update: State = {"task": None, "why": why}
    if "asked" in draft:
        update["draft"] = unasked = draft.copy()
        del unasked["asked"]
    return update


def _grounds(terms: Terms) -> str:
    cites = ", ".join(terms.evidence[:-1]) or "a supervisor's exception"
    return ", ".join(
        [
            f"{show(terms.amount_minor, terms.currency)} under {cites}",
            *_stated(_values(terms.facts)),
            *(f"less {name} {show(n, terms.currency)}" for name, n in terms.deductions.items()),
        ]
    )


def _reasons(draft: Draft, refusals: list[Refusal]) -> str:
    def reason(refusal: Refusal) -> str:
        details = [f"{name} {value}" for name, value in refusal.details.items()]
        if refusal.reason == "condition_not_met":
            details += _stated(_draft_values(draft))
        grounds = ", ".join([*details, *refusal.cites])
        return refusal.reason.replace("_", " ") + (f" ({grounds})" if grounds else "")

    return "; ".join(map(reason, refusals))


def _stated(facts: dict[str, bool]) -> list[str]:
    return [f"{name}: {'yes' if value else 'no'}" for name, value in facts.items()]


def _draft_values(draft: Draft) -> dict[str, bool]:
    return {name: stated["value"] for name, stated in draft["facts"].items()}


def _values(facts: dict[str, Fact]) -> dict[str, bool]:
    return {name: fact.value for name, fact in facts.items()}


def _asked_at(draft: Draft, rules: Rules, now: datetime) -> datetime:
    """A request keeps its date while a question is open, for as long as a proposal would."""
    asked_at = datetime.fromisoformat(draft["requested_at"])
    return asked_at if now - asked_at <= timedelta(days=rules.approval.expires_after_days) else now


def _request_id(ctx: RunContext, draft: Draft) -> str:
    """The id of a request's first proposal: the same for every replay, and for nothing else."""
    facts = _draft_values(draft)
    return _digest(ctx.hosted, ctx.thread_id, draft["id"], draft["order_id"], draft["lines"], facts)


def _digest(*parts: object) -> str:
    return hashlib.sha256(orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]
