"""Where a refund stands, in words. What is said about money is written here, by code."""

from refundgraph.state.proposal import Proposal
from refundgraph.state.thread import MessageKind
from refundgraph.wording import Wording

_SHOWN_ITEMS = 10
_KINDS: dict[str, MessageKind] = {
    "proposed": "proposal",
    "approved": "proposal",
    "completed": "receipt",
}
_OWN_SENTENCE = frozenset({"approval_voided", "check_failed", "reversed"})


def standing(wording: Wording, proposal: Proposal) -> tuple[MessageKind, str]:
    """Where a proposal stands now."""
    key: str = "proposed" if proposal.status == "awaiting_approval" else proposal.status
    if proposal.status != "rejected" and proposal.status_reason in _OWN_SENTENCE:
        key = proposal.status_reason
    items = [wording("item", quantity=item.quantity, name=item.name) for item in proposal.items]
    text = wording(
        key,
        amount=wording.money(proposal.amount_minor, proposal.currency),
        order=proposal.order_id,
        items=", ".join(items[:_SHOWN_ITEMS] + ["…"] * (len(items) > _SHOWN_ITEMS)),
        reference=", ".join(receipt.reference for receipt in proposal.receipts),
    )
    if proposal.status == "stale":
        text += " " + wording(f"why_{proposal.status_reason}", order=proposal.order_id)
    if any(receipt.provider == "sandbox" for receipt in proposal.receipts):
        text += " " + wording("sandbox")
    return _KINDS.get(key, "status"), text
