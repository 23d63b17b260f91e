"""Turn terms into a proposal, and close those that it replaces."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self
from uuid import uuid4

from refundgraph.ledger.store import Change, changed, revised
from refundgraph.policy.quotation import Snapshot, Terms, limit_flags
from refundgraph.policy.rules import Rules
from refundgraph.state.money import show
from refundgraph.state.proposal import (
    HOLDING,
    OPEN,
    OVER_DAILY_LIMIT,
    Confirmation,
    OrderLedger,
    Proposal,
    Resolution,
)
from refundgraph.state.visibility import STAFF_NOTES


@dataclass(frozen=True)
class Source:
    """The request that a proposal answers. Each field is that of a `Proposal`."""

    origin: str
    thread_id: str
    hosted: bool
    requested_by: str

    @classmethod
    def of(cls, proposal: Proposal) -> Self:
        return cls(proposal.origin, proposal.thread_id, proposal.hosted, proposal.requested_by)


def proposed(
    id: str,
    source: Source,
    terms: Terms,
    confirmations: dict[str, Confirmation],
    rules: Rules,
    now: datetime,
    by: str | None,
) -> Change:
    flags = [flag for flag in terms.flags if flag != OVER_DAILY_LIMIT]
    flags += limit_flags(terms.amount_minor, terms.currency, rules)
    expires_at = now + timedelta(days=rules.approval.expires_after_days)
    proposal = Proposal(
        id=id,
        **vars(source),
        **vars(replace(terms, flags=list(dict.fromkeys(flags)))),
        confirmations={name: c for name, c in confirmations.items() if name in terms.pay_after},
        created_at=now,
        expires_at=expires_at,
        next_check_at=expires_at,
        revision=1,
        notice=1,
        in_outbox=True,
    )
    return Change(proposal, "proposed", by)


def successor(old: Proposal, terms: Terms, rules: Rules, now: datetime, by: str | None) -> Change:
    """A proposal in the place of `old`. It inherits all that staff did, except an approval."""
    terms = terms.noting(*(item for item in old.evidence if item.startswith(STAFF_NOTES)))
    if old.lowered:
        terms = terms.lowered_to(old.amount_minor)
    confirmations = old.confirmations if covers(old.lines, terms.lines) else {}
    return proposed(uuid4().hex, Source.of(old), terms, confirmations, rules, now, by)


def replaced_by(order_ledger: OrderLedger, new: list[Change], *, but: str = "") -> list[Change]:
    """Close what new proposals replace, in any thread, except the proposal `but`.

    That is each open proposal for one of the same lines, or for money only if they are; and each
    failed refund that they ask for again.
    """
    changes = []
    for old in order_ledger.proposals:
        rivals = [
            change
            for change in new
            if old.lines.keys() & change.proposal.lines
            or (old.money_only and change.proposal.money_only)
        ]
        if not rivals or old.id == but:
            continue
        if old.status in OPEN:
            changes.append(superseded(old, rivals[0]))
        elif old.is_owed and old.lines and covers(rivals[0].proposal.lines, old.lines):
            changes.append(retried(old, rivals[0]))
    return changes


def superseded(old: Proposal, new: Change) -> Change:
    return replace(changed(old, "superseded", by=new.by), note=f"by {new.proposal.id}")


def retried(failed: Proposal, new: Change) -> Change:
    proposal = new.proposal
    by, note = new.by or proposal.requested_by, f"retried as {proposal.id}"
    closure = Resolution(by=by, at=proposal.created_at, note=note, retried_as=proposal.id)
    return revised(failed, "closed", by, note, closure=closure)


def corrected(
    order_ledger: OrderLedger, line_ids: list[str], facts: dict[str, bool]
) -> list[Change]:
    """Close every open proposal that rests on a fact that has now been stated otherwise."""
    return [
        changed(old, "stale", "corrected")
        for old in order_ledger.having(OPEN)
        if old.lines.keys() & line_ids
        and any(facts.get(name, fact.value) != fact.value for name, fact in old.facts.items())
    ]


def covers(units: dict[str, int], others: dict[str, int]) -> bool:
    return all(units.get(line_id, 0) >= quantity for line_id, quantity in others.items())


def first_requested_at(order_ledger: OrderLedger, wanted: dict[str, int], at: datetime) -> datetime:
    """When these units were first asked for, if that request can still be renewed; else `at`."""
    earlier = order_ledger.unpaid_requests(wanted)
    dates = [
        request.requested_at if request and request.is_renewable(at) else None
        for request in earlier
    ]
    return min(at, max((date or at for date in dates), default=at))


def inherited_confirmations(
    order_ledger: OrderLedger, wanted: dict[str, int]
) -> dict[str, Confirmation]:
    """The checks that staff have confirmed for all of these units, on proposals not paid."""
    found = [r.confirmations if r else {} for r in order_ledger.unpaid_requests(wanted)]
    first = found[0] if found else {}
    return {name: c for name, c in first.items() if all(name in other for other in found)}


def with_history(terms: Terms, snapshot: Snapshot, now: datetime) -> Terms:
    """Add the flags that describe what went before. These never make a proposal stale."""
    order, order_ledger = snapshot.order, snapshot.ledger
    live = [p for p in order_ledger.proposals if p.lines.keys() & terms.lines]
    past = [h for h in order_ledger.histories if terms.lines.keys() & h.line_ids]
    stated = {fact for history in past for fact in history.stated}
    stated |= {_stated(name, fact.value) for p in live for name, fact in p.facts.items()}
    lowered = [h.lowered_minor for h in past if h.lowered_minor]
    lowered += [p.amount_minor for p in live if p.lowered and p.status in OPEN]
    goodwill = [
        p.amount_minor
        for p in order_ledger.having(HOLDING if terms.money_only else HOLDING | OPEN)
        if p.money_only
    ]

    flags = [*terms.flags, *(history.flag for history in past if history.flag)]
    if rejected := order_ledger.rejected_id:
        flags.append(f"earlier_rejection: proposal {rejected} for this order was rejected")
    if lowered:
        flags.append(f"earlier_lowering: staff lowered it to {show(lowered[-1], order.currency)}")
    if goodwill:
        amount = show(sum(goodwill), order.currency)
        flags.append(f"earlier_goodwill: {amount} was granted on this order, with no items")
    for name, fact in terms.facts.items():
        if _stated(name, not fact.value) in stated:
            before = str(not fact.value).lower()
            flags.append(f"changed_answer: {name} was stated as {before} before")
    if order.delivered_at and order.delivered_at > now + timedelta(days=1):
        flags.append("future_delivery: the order's delivery date is yet to come")
    return replace(terms, flags=flags)


def _stated(name: str, value: bool) -> str:
    return f"{name}={str(value).lower()}"
