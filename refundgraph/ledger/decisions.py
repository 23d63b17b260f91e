"""What people, and the policy's automatic rule, decide about a proposal.

Each decision is one atomic write. Whoever loses a race reads again, and then gets the result if it
is what they wanted, or else `ProposalClosed`.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from refundgraph.database.pool import Call
from refundgraph.errors import Forbidden, InvalidInput
from refundgraph.ledger.brake import held
from refundgraph.ledger.retry import retrying
from refundgraph.ledger.store import Allowance, Change, Ledger, changed, flag_write, revised
from refundgraph.policy.permissions import automatic_allowance_minor, why_not_approve
from refundgraph.policy.rules import Rules
from refundgraph.runs.writers import Writer
from refundgraph.state.base import Principal, clean_id, clean_text
from refundgraph.state.graph import Answer
from refundgraph.state.proposal import (
    HOLDING,
    OPEN,
    Confirmation,
    Decision,
    Proposal,
    Resolution,
)

AUTOMATIC = "rule:automatic_limit"
"""The approver on record when the policy's own rule approves."""
AUTOMATIC_PERIOD = timedelta(days=30)
HOST_GRACE = timedelta(seconds=30)
"""The sweep cannot see a host's run, so it leaves that run this long to pay and tell its thread."""


async def decide(
    ledger: Ledger, rules: Rules, proposal: Proposal, answer: Answer, by: Principal, *reads: Call
) -> list[Any]:
    """Approve or reject. Returns the proposal, then the results of `reads`, from one statement."""
    already_read = [proposal]

    async def attempt() -> list[Any]:
        current = already_read.pop() if already_read else await ledger.get(proposal.id, by)
        now, change = ledger.clock(), None
        await _close_if_expired(ledger, current, by)
        if current.status == "awaiting_approval":
            change = _decision(current, answer, by, rules, now)
        elif not _is_repeat(current, answer):
            raise await ledger.closed(current, by)
        writes = [ledger.write(current.order_version, change)] if change else []
        results = await ledger.db.call_batched(*writes, *reads) if writes or reads else []
        return [change.proposal if change else current, *results[len(writes) :]]

    return await retrying(attempt)


def automatic_approvals(new: list[Change], rules: Rules) -> tuple[list[Change], Allowance] | None:
    """The rule's approvals of one request's proposals, and the allowance that bounds them."""
    approvals, allowance = [], None
    for proposal in (change.proposal for change in new):
        if (amount_minor := automatic_allowance_minor(proposal, rules.approval)) is not None:
            now = proposal.created_at
            decision = Decision(by=AUTOMATIC, at=now, approved=True)
            approvals.append(_approved(proposal, decision, rules))
            since = now - AUTOMATIC_PERIOD
            allowance = Allowance(proposal.customer_id, proposal.currency, amount_minor, since)
    return (approvals, allowance) if allowance else None


async def confirm(ledger: Ledger, proposal_id: str, check: str, by: Principal) -> Proposal:
    """Record a `pay_after` check. If it is the last of an approved proposal, that becomes due."""
    check = clean_id("The check", check)

    async def attempt() -> Proposal:
        proposal, now = await ledger.get(proposal_id, by), ledger.clock()
        if check not in proposal.pay_after:
            awaited = ", ".join(proposal.pay_after) or "none"
            raise InvalidInput(f"This refund has no check called {check!r}. Its checks: {awaited}.")
        await _close_if_expired(ledger, proposal, by)
        if check in proposal.confirmations and proposal.status in OPEN | HOLDING | {"failed"}:
            return proposal
        if proposal.status not in OPEN:
            raise await ledger.closed(proposal, by)
        confirmations = {**proposal.confirmations, check: Confirmation(by=by.id, at=now)}
        fields: dict[str, Any] = {"confirmations": confirmations}
        if proposal.status == "approved" and proposal.awaited_checks == [check]:
            fields.update(status_reason=None, next_check_at=_due_at(proposal, now))
        return await ledger.apply(revised(proposal, "confirmed", by.id, check, **fields))

    return await retrying(attempt)


async def withdraw(ledger: Ledger, writer: Writer, proposal_id: str, by: Principal) -> Proposal:
    """Close an open proposal of any thread. A repeat returns the result."""

    async def attempt() -> Proposal:
        proposal = await ledger.get(proposal_id, by)
        if (proposal.status, proposal.status_reason) == ("stale", "withdrawn"):
            return proposal
        if proposal.status not in OPEN:
            raise await ledger.closed(proposal, by)
        change = changed(proposal, "stale", "withdrawn", by=by.id)
        flag = f"earlier_withdrawal: staff withdrew proposal {proposal.id}"
        is_refusal = by.is_staff and by.id != proposal.requested_by
        flagging = flag_write(proposal, proposal.lines if is_refusal else [], flag)
        await writer.commit(ledger.write(None, change), flagging)
        return change.proposal

    return await retrying(attempt)


async def dismiss(ledger: Ledger, proposal_id: str, reason: str, by: Principal) -> Proposal:
    """Close a failed refund without paying it."""
    by.require_staff("close a failed refund")
    reason = clean_text("The reason", reason)

    async def attempt() -> Proposal:
        proposal = await ledger.get(proposal_id, by)
        if proposal.closure and (proposal.closure.by, proposal.closure.note) == (by.id, reason):
            return proposal
        await require_owed(ledger, proposal, by)
        closure = Resolution(by=by.id, at=ledger.clock(), note=reason)
        change = revised(proposal, "closed", by.id, reason, tell=True, closure=closure)
        flag = f"earlier_dismissal: proposal {proposal.id} failed, and may have been paid by hand"
        await ledger.db.call(
            ledger.write(proposal.order_version, change), flag_write(proposal, proposal.lines, flag)
        )
        return change.proposal

    return await retrying(attempt)


async def require_owed(ledger: Ledger, proposal: Proposal, by: Principal) -> None:
    if proposal.closure:
        raise await ledger.closed(proposal, by)
    if proposal.status != "failed":
        status = proposal.status.replace("_", " ")
        raise InvalidInput(f"This refund has not failed. Its status is: {status}.")


async def require_open(ledger: Ledger, proposal: Proposal, by: Principal) -> None:
    await _close_if_expired(ledger, proposal, by)
    if proposal.status not in OPEN:
        raise await ledger.closed(proposal, by)


async def _close_if_expired(ledger: Ledger, proposal: Proposal, by: Principal) -> None:
    """Record an expiry that no sweep has yet, and raise `ProposalClosed`."""
    if proposal.has_expired(ledger.clock()):
        raise await ledger.closed(await ledger.apply(changed(proposal, "expired")), by)


def _is_repeat(proposal: Proposal, answer: Answer) -> bool:
    """Whether the same decision was made before, and has not lapsed."""
    earlier = proposal.decision
    if earlier is None or proposal.status in ("expired", "superseded"):
        return False
    return earlier.approved == (answer.decision == "approve")


def _decision(
    proposal: Proposal, answer: Answer, by: Principal, rules: Rules, now: datetime
) -> Change:
    if answer.decision != "approve":
        reason = clean_text("The reason", answer.reason, required=False)
        decision = Decision(by=by.id, at=now, approved=False, reason=reason)
        return changed(proposal, "rejected", reason or None, by=by.id, decision=decision)

    if why_not := why_not_approve(by, proposal, rules.approval):
        raise Forbidden(why_not)
    if unknown := set(answer.confirmed) - rules.checks.keys() - proposal.checks.keys():
        raise InvalidInput(f"The policy has no check called {min(unknown)!r}.")
    if missing := [name for name in proposal.checks if name not in answer.confirmed]:
        wanted = "; ".join(f"{name} ({proposal.checks[name]})" for name in missing)
        raise InvalidInput(f"Before approving, confirm: {wanted}.")
    decision = Decision(by=by.id, at=now, approved=True, confirmed=list(proposal.checks))
    return _approved(proposal, decision, rules)


def _approved(proposal: Proposal, decision: Decision, rules: Rules) -> Change:
    proposal = proposal.model_copy(update={"decision": decision})
    if proposal.awaited_checks:
        change = held(proposal, "awaiting_check", rules, decision.at)
        return replace(change, kind="approved", by=decision.by)
    due_at = _due_at(proposal, decision.at)
    return changed(proposal, "approved", tell=False, by=decision.by, next_check_at=due_at)


def _due_at(proposal: Proposal, now: datetime) -> datetime:
    return now + HOST_GRACE if proposal.hosted else now
