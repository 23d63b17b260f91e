"""Who may do what with a proposal."""

from datetime import datetime

from refundgraph.policy.rules import Approval
from refundgraph.state.base import Principal
from refundgraph.state.money import show
from refundgraph.state.proposal import OPEN, Proposal


def why_not_approve(by: Principal, proposal: Proposal, approval: Approval) -> str | None:
    """Limits count all that the order has had, so splitting a refund does not get round them."""
    if not by.is_staff:
        return "Only staff may approve a refund."
    currency = proposal.currency
    total = proposal.amount_minor + proposal.others_minor + proposal.outside_minor
    if by.role != "supervisor":
        if proposal.needs_supervisor:
            return "It is flagged for a closer look, so it needs a supervisor."
        if total > (limit := approval.agent_limit.get(currency, 0)):
            return (
                f"This brings the order's refunds to {show(total, currency)}, over an agent's "
                f"limit of {show(limit, currency)}, so it needs a supervisor."
            )
    if by.id == proposal.requested_by and total > (
        limit := approval.self_approval_limit.get(currency, 0)
    ):
        is_for_agents = total <= approval.agent_limit.get(currency, 0)
        who = "someone else" if is_for_agents and not proposal.needs_supervisor else None
        return (
            f"You asked for this refund, so over {show(limit, currency)} "
            f"{who or 'another supervisor'} approves."
        )
    return None


def automatic_allowance_minor(proposal: Proposal, approval: Approval) -> int | None:
    """How much the customer may have had in 30 days, with this, for the rule to approve it.

    None if it needs a person whatever they have had.
    """
    if proposal.flags or proposal.needs_supervisor or proposal.checks or proposal.exception:
        return None
    allowance = approval.automatic_limit.get(proposal.currency, 0) - proposal.outside_minor
    return allowance if proposal.amount_minor <= allowance else None


def with_actions(by: Principal, proposal: Proposal, approval: Approval, now: datetime) -> Proposal:
    """The proposal with the caller's `allowed_actions` and `cannot_approve`."""
    is_open = proposal.status in OPEN and not proposal.has_expired(now)
    is_undecided = by.is_staff and is_open and proposal.status == "awaiting_approval"
    why_not = why_not_approve(by, proposal, approval) if is_undecided else None
    offered = {
        "approve": is_undecided and not why_not,
        "reject": is_undecided,
        "amend": by.is_staff and is_open,
        "confirm": by.is_staff and is_open and bool(proposal.awaited_checks),
        "withdraw": is_open,
        "resolve": by.role == "supervisor" and proposal.status == "needs_review",
        "retry": by.is_staff and proposal.is_owed,
        "dismiss": by.is_staff and proposal.is_owed,
    }
    actions = [action for action, works in offered.items() if works]
    return proposal.model_copy(update={"allowed_actions": actions, "cannot_approve": why_not})
