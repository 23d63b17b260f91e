"""The choices that any part of the conversation may offer."""

from refundgraph.state.proposal import OPEN, Proposal
from refundgraph.state.thread import Choice
from refundgraph.wording import Wording

_SHOWN_ITEMS = 3


def fixed(wording: Wording, *ids: str) -> list[Choice]:
    """Choices whose text never varies, such as `yes` and `person`."""
    return [Choice(id=id, text=wording(f"choice_{id}")) for id in ids]


def withdrawal(wording: Wording, proposal: Proposal) -> Choice:
    text = wording(
        "choice_withdraw",
        amount=wording.money(proposal.amount_minor, proposal.currency),
        order=proposal.order_id,
        items=listed_items(wording, proposal, _SHOWN_ITEMS),
        reference="",
    )
    return Choice(id=f"withdraw:{proposal.id}", text=text.removesuffix(": "))


def for_proposal(wording: Wording, proposal: Proposal) -> list[Choice]:
    """What a message about a proposal offers: to withdraw it, or a way on if it came to nothing."""
    if proposal.status in OPEN:
        return [withdrawal(wording, proposal)]
    if proposal.status in ("rejected", "expired", "stale"):
        return fixed(wording, "refund", "person")
    return []


def listed_items(wording: Wording, proposal: Proposal, limit: int) -> str:
    items = [wording("item", quantity=item.quantity, name=item.name) for item in proposal.items]
    return listing(items, limit)


def listing(names: list[str], limit: int) -> str:
    return ", ".join(names[:limit] + ["…"] * (len(names) > limit))
