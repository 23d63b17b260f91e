"""Who may decide a proposal, and what each person sees of it."""

from datetime import datetime

from refundgraph.policy.rules import Approval
from refundgraph.state.base import Principal
from refundgraph.state.money import show
from refundgraph.state.proposal import OPEN, Proposal

STAFF_NOTES = ("lowered by ", "exception by ")
"""How the evidence that holds a member of staff's own reason begins."""

_EXPLAINED = OPEN | {"stale"}


def cited(proposal: Proposal) -> list[str]:
    """The evidence without the staff's notes."""
    return [item for item in proposal.evidence if not item.startswith(STAFF_NOTES)]


def why_not_approve(by: Principal, proposal: Proposal, approval: Approval) -> str | None:
    """Limits count all that the order has had, so splitting a refund does not get round them."""
    if not by.is_staff:
        return "Only staff may approve a refund."
    currency = proposal.currency
    total = proposal.amount_minor + proposal.others_minor + proposal.outside_minor
    if by.role != "supervisor":
        if proposal.needs_supervisor:
            return "Money was refunded elsewhere on this order, so it needs a supervisor."
        if total > (limit := approval.agent_limit.get(currency, 0)):
            return (
                f"This brings the order's refunds to {show(total, currency)}, over an agent's "
                f"limit of {show(limit, currency)}, so it needs a supervisor."
            )
    if by.id == proposal.requested_by and total > (
        limit := approval.self_approval_limit.get(currency, 0)
    ):
        return f"You asked for this refund, so over {show(limit, currency)} someone else approves."
    return None


def automatic_allowance_minor(proposal: Proposal, approval: Approval) -> int | None:
    """How much the customer may have had in 30 days, with this, for the rule to approve it.

    None if it needs a person whatever they have had.
    """
    if proposal.flags or proposal.checks or proposal.exception:
        return None
    allowance = approval.automatic_limit.get(proposal.currency, 0) - proposal.outside_minor
    return allowance if proposal.amount_minor <= allowance else None


def seen_by(by: Principal, proposal: Proposal, approval: Approval, now: datetime) -> Proposal:
    """The proposal with the caller's actions, and for a customer without the staff's notes."""
    if by.is_staff:
        return proposal.model_copy(
            update={"allowed_actions": _actions(by, proposal, approval, now)}
        )
    decision = proposal.decision
    return proposal.model_copy(
        update={
            "flags": [],
            "claim": None,
            "evidence": cited(proposal),
            "decision": decision and decision.model_copy(update={"reason": ""}),
            "needs_supervisor": False,
            "status_reason": proposal.status_reason if proposal.status in _EXPLAINED else None,
        }
    )


def _actions(by: Principal, proposal: Proposal, approval: Approval, now: datetime) -> list[str]:
    if proposal.status == "needs_review":
        return ["resolve"] if by.role == "supervisor" else []
    if proposal.status not in OPEN or proposal.expires_at <= now:
        return []
    if proposal.status == "approved":
        return ["amend"]
    return [*([] if why_not_approve(by, proposal, approval) else ["approve"]), "reject", "amend"]
