"""What people, and the policy's automatic rule, decide about a proposal."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from refundgraph.database.pool import Call, Outdated
from refundgraph.errors import Forbidden, InvalidInput, ProposalClosed
from refundgraph.ledger.proposing import lowered, proposed, successor
from refundgraph.ledger.retry import retrying
from refundgraph.ledger.store import Change, Ledger, changed
from refundgraph.policy.permissions import automatic_allowance_minor, why_not_approve
from refundgraph.policy.rules import Rules
from refundgraph.runs.active import Writer
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.graph import Answer
from refundgraph.state.money import show
from refundgraph.state.proposal import OPEN, Decision, Proposal

AUTOMATIC = "rule:automatic_limit"
"""The approver on record when the policy's own rule approves."""
AUTOMATIC_PERIOD = timedelta(days=30)
HOSTS_TURN = timedelta(seconds=30)
"""The sweep cannot see a host's run, so it leaves that run this long to pay and tell its thread."""

_AMENDED_TERMS = (
    "order_id", "customer_id", "currency", "amount_minor", "tax_minor", "shipping_minor", "lines",
    "items", "evidence", "facts", "checks", "flags", "outside_minor", "needs_supervisor",
)  # fmt: skip


async def decide(
    ledger: Ledger, rules: Rules, proposal: Proposal, answer: Answer, by: Principal, *reads: Call
) -> list[Any]:
    """Record a decision in one atomic step. Returns the proposal, then the results of `reads`.

    The first decision stands: a repeat changes nothing, and the opposite is `ProposalClosed`.
    """
    while True:
        try:
            change = _decision(proposal, answer, by, rules, ledger.clock())
            writes = [ledger.write(proposal.order_version, change)] if change else []
            results = await ledger.db.call_batched(*writes, *reads) if writes or reads else []
            if change and change.kind == "expired":
                raise _closed(change.proposal)
            return [change.proposal if change else proposal, *results[len(writes) :]]
        except Outdated:
            proposal = await ledger.get(proposal.id, by)


def automatic_approval(proposal: Proposal, rules: Rules) -> tuple[Change, dict[str, Any]] | None:
    """The rule's approval of a new proposal, and the allowance that the ledger must check."""
    amount_minor = automatic_allowance_minor(proposal, rules.approval)
    if amount_minor is None:
        return None
    now = proposal.created_at
    allowance = {
        "customer_id": proposal.customer_id,
        "currency": proposal.currency,
        "amount_minor": amount_minor,
        "since": now - AUTOMATIC_PERIOD,
    }
    return _approved(proposal, Decision(by=AUTOMATIC, at=now, approved=True)), allowance


async def amend(
    ledger: Ledger, rules: Rules, proposal_id: str, amount_minor: int, reason: str, by: Principal
) -> Proposal:
    """Replace an open proposal by one for less. Its units count as refunded in full."""
    by.require_staff("lower a refund")
    reason = clean_text("The reason", reason)
    while True:
        old, now = await ledger.get(proposal_id, by), ledger.clock()
        if old.status not in OPEN or old.expires_at <= now:
            raise _closed(old)
        if type(amount_minor) is not int or not 0 < amount_minor < old.amount_minor:
            most = show(old.amount_minor, old.currency)
            raise InvalidInput(f"amount_minor must be a whole number above 0 and below {most}.")
        terms = successor(old, {name: getattr(old, name) for name in _AMENDED_TERMS})
        terms["evidence"].append(f"lowered by {by.id}: {reason}")
        new = proposed(lowered(terms, amount_minor), rules, now, by.id)
        closing = replace(changed(old, "superseded", by=by.id), note=f"by {new.proposal.id}")
        try:
            await ledger.db.call(ledger.write(old.order_version, closing, new))
        except Outdated:
            continue
        return new.proposal


async def withdraw(
    ledger: Ledger, writer: Writer, proposal_id: str, by: Principal, reason: str = "withdrawn"
) -> Proposal:
    """Close an open proposal of any thread as `withdrawn`, or as `corrected`.

    A repeat returns the result. If it was claimed or closed otherwise, it is `ProposalClosed`.
    """

    async def attempt() -> Proposal:
        proposal = await ledger.get(proposal_id, by)
        if (proposal.status, proposal.status_reason) == ("stale", reason):
            return proposal
        if proposal.status not in OPEN:
            raise _closed(proposal)
        change = changed(proposal, "stale", reason, by=by.id)
        await writer.commit(ledger.write(None, change))
        return change.proposal

    return await retrying(attempt)


def _decision(
    proposal: Proposal, answer: Answer, by: Principal, rules: Rules, now: datetime
) -> Change | None:
    approving = answer.decision == "approve"
    if proposal.status in OPEN and proposal.expires_at <= now:
        return changed(proposal, "expired")
    if proposal.status != "awaiting_approval":
        earlier = proposal.decision
        lapsed = proposal.status in ("expired", "superseded")
        if earlier and earlier.approved == approving and not lapsed:
            return None
        raise _closed(proposal)
    if not approving:
        reason = clean_text("The reason", answer.reason, required=False)
        decision = Decision(by=by.id, at=now, approved=False, reason=reason)
        return changed(proposal, "rejected", reason or None, by=by.id, decision=decision)

    if why_not := why_not_approve(by, proposal, rules.approval):
        raise Forbidden(why_not)
    if unknown := set(answer.confirmed) - rules.checks.keys() - proposal.checks.keys():
        raise InvalidInput(f"confirmed: the policy has no check called {min(unknown)!r}.")
    if missing := [name for name in proposal.checks if name not in answer.confirmed]:
        wanted = "; ".join(f"{name} ({proposal.checks[name]})" for name in missing)
        raise InvalidInput(f"Before approving, confirm: {wanted}.")
    return _approved(
        proposal, Decision(by=by.id, at=now, approved=True, confirmed=list(proposal.checks))
    )


def _approved(proposal: Proposal, decision: Decision) -> Change:
    due = decision.at + HOSTS_TURN if proposal.hosted else decision.at
    return changed(
        proposal,
        "approved",
        tell=False,
        by=decision.by,
        decision=decision,
        next_check_at=due,
    )


def _closed(proposal: Proposal) -> ProposalClosed:
    status = "expired" if proposal.status in OPEN and not proposal.decision else proposal.status
    return ProposalClosed(f"Proposal {proposal.id} is already {status.replace('_', ' ')}.")
