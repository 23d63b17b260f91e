"""Turn a quote into a proposal, and close those that it replaces."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from refundgraph.ledger.store import Change, changed
from refundgraph.policy.arithmetic import share
from refundgraph.policy.balance import Balance
from refundgraph.policy.permissions import STAFF_NOTES, cited
from refundgraph.policy.rules import Rules
from refundgraph.policy.verdict import Quote
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import HOLDING, OPEN, Fact, OrderLedger, Proposal

_RENEWABLE = OPEN | {"expired", "stale", "failed"}


def priced(
    order: Order,
    balance: Balance,
    book: OrderLedger,
    quote: Quote,
    facts: dict[str, Fact],
    now: datetime,
) -> dict[str, Any]:
    """The terms of a proposal that follow from its quote."""
    lines = {item.line_id: item.quantity for item in quote.items}
    doubts = _doubts(order, balance)
    value = sum(item.value_minor for item in quote.items) + quote.shipping_minor
    return {
        "order_id": order.id,
        "customer_id": order.customer_id,
        "currency": order.currency,
        "amount_minor": quote.amount_minor,
        "tax_minor": share(sum(item.tax_minor for item in quote.items), quote.amount_minor, value),
        "shipping_minor": quote.shipping_minor,
        "lines": lines,
        "items": quote.items,
        "evidence": [*quote.cites, f"order:{order.id}"],
        "facts": facts,
        "checks": quote.checks,
        "flags": [*doubts, *_history_flags(book, lines, facts), *_date_flags(order, now)],
        "outside_minor": balance.outside_minor,
        "needs_supervisor": bool(doubts),
    }


def difference(proposal: Proposal, terms: dict[str, Any]) -> str | None:
    """Why a proposal no longer matches the terms that its request comes to now, if it does not."""
    if terms["outside_minor"] != proposal.outside_minor:
        return "refunded_elsewhere"
    if terms["needs_supervisor"] and not proposal.needs_supervisor:
        return "refunded_elsewhere"
    if terms["evidence"] != cited(proposal) or terms["checks"].keys() != proposal.checks.keys():
        return "policy_changed"
    same_amount = terms["amount_minor"] == proposal.amount_minor or (
        proposal.lowered and terms["amount_minor"] > proposal.amount_minor
    )
    same_items = {i.line_id: (i.quantity, i.value_minor) for i in terms["items"]} == {
        i.line_id: (i.quantity, i.value_minor) for i in proposal.items
    }
    same_rest = all(
        terms[name] == getattr(proposal, name) for name in ("currency", "shipping_minor")
    )
    return None if same_amount and same_items and same_rest else "order_changed"


def proposed(terms: dict[str, Any], rules: Rules, now: datetime, by: str | None) -> Change:
    expires_at = now + timedelta(days=rules.approval.expires_after_days)
    proposal = Proposal(
        **terms,
        created_at=now,
        expires_at=expires_at,
        next_check_at=expires_at,
        revision=1,
        notice=1,
        untold=True,
    )
    return Change(proposal, "proposed", by)


def successor(old: Proposal, terms: dict[str, Any]) -> dict[str, Any]:
    """The terms of a proposal that takes the place of `old`, with the staff's notes on it."""
    inherited = (
        "thread_id",
        "hosted",
        "origin",
        "exception",
        "lowered",
        "requested_by",
        "requested_at",
    )
    notes = [item for item in old.evidence if item.startswith(STAFF_NOTES)]
    terms = {**terms, **{name: getattr(old, name) for name in inherited}, "id": uuid4().hex}
    terms["evidence"] = list(dict.fromkeys([*terms["evidence"], *notes]))
    return lowered(terms, old.amount_minor) if old.lowered else terms


def lowered(terms: dict[str, Any], amount_minor: int) -> dict[str, Any]:
    amount_minor = min(amount_minor, terms["amount_minor"])
    tax_minor = share(terms["tax_minor"], amount_minor, terms["amount_minor"])
    return {**terms, "amount_minor": amount_minor, "tax_minor": tax_minor, "lowered": True}


def superseded(book: OrderLedger, new: Proposal) -> list[Change]:
    """Close every open proposal for one of the same lines, in any thread."""
    return [
        replace(changed(old, "superseded"), note=f"by {new.id}")
        for old in book.having(OPEN)
        if old.lines.keys() & new.lines.keys()
    ]


def corrected(book: OrderLedger, line_ids: list[str], facts: dict[str, bool]) -> list[Change]:
    """Close every open proposal that rests on a fact that has now been stated otherwise."""
    return [
        changed(old, "stale", "corrected")
        for old in book.having(OPEN)
        if old.lines.keys() & line_ids
        and any(facts.get(name, fact.value) != fact.value for name, fact in old.facts.items())
    ]


def first_requested_at(book: OrderLedger, wanted: dict[str, int], at: datetime) -> datetime:
    """When these units were first asked for.

    A request that came to nothing keeps its date for as long again as its proposal was open.
    """
    latest = {line_id: proposal for proposal in book.proposals for line_id in proposal.lines}
    dates = [
        earlier.requested_at
        if (earlier := latest.get(line_id))
        and earlier.status in _RENEWABLE
        and earlier.status_reason != "withdrawn"
        and earlier.lines[line_id] >= quantity
        and at - earlier.expires_at <= earlier.expires_at - earlier.created_at
        else at
        for line_id, quantity in wanted.items()
    ]
    return min(at, max(dates, default=at))


def _doubts(order: Order, balance: Balance) -> list[str]:
    if unaccounted := balance.unaccounted_minor:
        amount = show(unaccounted, order.currency)
        return [f"outside_refund: {amount} was refunded elsewhere, and no line accounts for it"]
    if balance.in_doubt:
        return ["outside_refund: the shop's records of this order do not match the ledger"]
    return []


def _date_flags(order: Order, now: datetime) -> list[str]:
    if order.delivered_at and order.delivered_at > now + timedelta(days=1):
        return ["future_delivery: the order's delivery date is yet to come"]
    return []


def _history_flags(book: OrderLedger, lines: dict[str, int], facts: dict[str, Fact]) -> list[str]:
    rejected = [p.id for p in book.proposals if p.status == "rejected"]
    cut = [
        p
        for p in book.proposals
        if p.lowered and p.status not in HOLDING and lines.keys() & p.lines.keys()
    ]
    stated = [
        *(s.facts for s in book.statements if lines.keys() & s.line_ids),
        *(
            {name: fact.value for name, fact in p.facts.items()}
            for p in book.proposals
            if lines.keys() & p.lines.keys()
        ),
    ]
    return [
        *(f"earlier_rejection: proposal {id} for this order was rejected" for id in rejected[-1:]),
        *(
            f"earlier_lowering: staff lowered it to {show(p.amount_minor, p.currency)}"
            for p in cut[-1:]
        ),
        *(
            f"changed_answer: {name} was stated as {str(not fact.value).lower()} before"
            for name, fact in facts.items()
            if any(earlier.get(name, fact.value) != fact.value for earlier in stated)
        ),
    ]
