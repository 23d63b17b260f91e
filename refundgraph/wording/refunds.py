"""Where a refund stands, in words. What is said about money is written here, by code."""

from collections.abc import Iterator

from refundgraph.policy.pricing import RESTOCKING_FEE, RETURN_FEE
from refundgraph.policy.quotation import ALREADY_REFUNDED, LOWERED, NOT_PAID
from refundgraph.state.proposal import HOLDS, OPEN, Proposal
from refundgraph.state.thread import MessageKind
from refundgraph.wording import Wording
from refundgraph.wording.choices import listed_items

_SHOWN_ITEMS = 10
_KINDS: dict[str, MessageKind] = {
    "proposed": "proposal",
    "approved": "proposal",
    "completed": "receipt",
}
_OWN_SENTENCE = HOLDS | {"approval_voided", "check_failed", "bad_data", "reversed"}
_DEDUCTIONS = {
    RESTOCKING_FEE: "deduction_restocking_fee",
    RETURN_FEE: "deduction_return_fee",
    ALREADY_REFUNDED: "deduction_already_refunded",
    NOT_PAID: "deduction_not_paid",
}


def standing(wording: Wording, proposal: Proposal) -> tuple[MessageKind, str]:
    """Where a proposal stands now."""
    key = _key(proposal)
    text = wording(
        key,
        amount=wording.money(proposal.amount_minor, proposal.currency),
        order=proposal.order_id,
        items=listed_items(wording, proposal, _SHOWN_ITEMS) or wording("money_only"),
        reference=", ".join(receipt.reference for receipt in proposal.receipts),
    )
    return _KINDS.get(key, "status"), " ".join([text, *_details(wording, proposal)])


def _key(proposal: Proposal) -> str:
    if proposal.closure:
        return "failed_retried" if proposal.closure.retried_as else "failed_closed"
    if proposal.needs_person == "refund_over_daily_limit":
        return "over_daily_limit"
    if proposal.status != "rejected" and proposal.status_reason in _OWN_SENTENCE:
        return proposal.status_reason
    return "proposed" if proposal.status == "awaiting_approval" else proposal.status


def _details(wording: Wording, proposal: Proposal) -> Iterator[str]:
    if proposal.status == "stale":
        why = f"why_{proposal.status_reason}"
        yield wording(why, order=proposal.order_id, sentence=proposal.declined)
    if proposal.status in OPEN or proposal.status == "completed":
        deductions = [
            f"{wording(_DEDUCTIONS[name]) if name in _DEDUCTIONS else name} "
            f"{wording.money(amount_minor, proposal.currency)}"
            for name, amount_minor in proposal.deductions.items()
            if name != LOWERED
        ]
        if deductions:
            yield wording("deductions", deductions=", ".join(deductions))
        if proposal.refund_to:
            yield wording("destination", destination=proposal.refund_to.replace("_", " "))
    if proposal.status in OPEN:
        if any(item.startswith("lowered by ") for item in proposal.evidence):
            yield wording("lowered")
        if awaited := [proposal.pay_after[name].rstrip(".") for name in proposal.awaited_checks]:
            yield wording("pay_after", checks="; ".join(awaited))
    if any(receipt.provider == "sandbox" for receipt in proposal.receipts):
        yield wording("sandbox")
