"""What is left to refund of an order.

Earlier refunds show in three places: our ledger, the provider's list and the shop's own totals,
which may or may not include ours yet. One refund counts once, wherever it shows.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from refundgraph.policy.arithmetic import paid_by_line, share
from refundgraph.ports import ProviderRefund
from refundgraph.state.order import Line, Order, Payment
from refundgraph.state.proposal import HOLDING, Item, OrderLedger, Payout, Proposal

Listed = dict[str, list[ProviderRefund]]
"""The provider's refunds, by payment reference."""


@dataclass(frozen=True)
class LineBalance:
    line: Line
    value_minor: int
    ours: list[Item]
    ours_quantity: int
    elsewhere_quantity: int
    in_doubt: bool

    @property
    def left(self) -> int:
        return max(self.line.quantity - self.ours_quantity - self.elsewhere_quantity, 0)

    def worth(self, total_minor: int, quantity: int) -> int:
        return share(total_minor, min(quantity, self.line.quantity), self.line.quantity)

    def take(self, quantity: int) -> Item:
        """The next units, worth their running share less all that has gone before."""

        def due(total_minor: int, ours_minor: int) -> int:
            reached = self.ours_quantity + self.elsewhere_quantity + quantity
            gone = ours_minor + self.worth(total_minor, self.elsewhere_quantity)
            return max(self.worth(total_minor, reached) - gone, 0)

        return Item(
            line_id=self.line.id,
            name=self.line.name,
            quantity=quantity,
            value_minor=due(self.value_minor, sum(item.value_minor for item in self.ours)),
            tax_minor=due(self.line.tax_minor, sum(item.tax_minor for item in self.ours)),
            elsewhere_quantity=self.elsewhere_quantity,
        )


@dataclass(frozen=True)
class PaymentBalance:
    paid_minor: int
    ours_minor: int
    outside_minor: int
    """Refunded elsewhere, by the shop's total or the provider's list, whichever says more."""
    elsewhere_minor: int
    """Refunded elsewhere, by the shop's total alone."""
    in_doubt: bool

    @property
    def left_minor(self) -> int:
        return max(self.paid_minor - self.ours_minor - self.outside_minor, 0)


@dataclass(frozen=True)
class Balance:
    lines: dict[str, LineBalance]
    payments: dict[str, PaymentBalance]
    shipping_left_minor: int
    unmatched_minor: int
    """What we refunded to payments that the order no longer has."""
    in_doubt: bool
    """Whether the shop's records and the ledger cannot be squared."""

    @property
    def left_minor(self) -> int:
        room = sum(payment.left_minor for payment in self.payments.values())
        return max(room - self.unmatched_minor, 0)

    @property
    def left_units(self) -> dict[str, int]:
        """By line, without the lines that have none."""
        return {id: line.left for id, line in self.lines.items() if line.left}

    @property
    def accounted_minor(self) -> int:
        """The worth of the units that the shop has refunded itself."""
        lines = self.lines.values()
        return sum(line.worth(line.value_minor, line.elsewhere_quantity) for line in lines)

    @property
    def outside_minor(self) -> int:
        """All that was refunded elsewhere, whether it shows as money or only as units."""
        return max(sum(p.outside_minor for p in self.payments.values()), self.accounted_minor)

    @property
    def unaccounted_minor(self) -> int:
        """Money refunded elsewhere that no line accounts for, beyond the shop's own rounding."""
        rounding = sum(line.elsewhere_quantity for line in self.lines.values())
        excess = self.outside_minor - self.accounted_minor
        return excess if excess > rounding else 0


def balance(order: Order, book: OrderLedger, listed: Listed) -> Balance:
    holding = book.having(HOLDING)
    items, payouts = _taken(holding)
    failed_items, failed_payouts = _taken(book.having(frozenset({"failed"})))
    gone = payouts.keys() - {payment.reference for payment in order.payments}
    paid = paid_by_line(order)
    is_unmatched = bool(gone or items.keys() - paid.keys())
    lines = {
        line.id: _line(line, paid[line.id], items[line.id], failed_items[line.id])
        for line in order.lines
    }
    payments = {
        ref: _payment(payment, payouts[ref], failed_payouts[ref], listed[ref])
        for payment in order.payments
        for ref in [payment.reference]
    }
    parts: list[LineBalance | PaymentBalance] = [*lines.values(), *payments.values()]
    return Balance(
        lines,
        payments,
        shipping_left_minor=0 if any(p.shipping_minor for p in holding) else order.shipping_minor,
        unmatched_minor=sum(payout.amount_minor for ref in gone for payout in payouts[ref]),
        in_doubt=is_unmatched or any(part.in_doubt for part in parts),
    )


def matching_refunds(payout: Payout, refunds: list[ProviderRefund]) -> list[ProviderRefund]:
    """The provider's records of one payout of ours."""
    return [
        refund
        for refund in refunds
        if refund.key == payout.key or (refund.reference and refund.reference == payout.reference)
    ]


def _taken(
    proposals: list[Proposal],
) -> tuple[defaultdict[str, list[Item]], defaultdict[str, list[Payout]]]:
    """Their items by line, and their payouts by payment in the order sent."""
    items: defaultdict[str, list[Item]] = defaultdict(list)
    payouts: defaultdict[str, list[Payout]] = defaultdict(list)
    for proposal in proposals:
        for item in proposal.items:
            items[item.line_id].append(item)
    for claim in sorted((p.claim for p in proposals if p.claim), key=lambda c: c.first_sent_at):
        for payout in claim.payouts:
            payouts[payout.payment_reference].append(payout)
    return items, payouts


def _elsewhere(total: int, ours: int, before: int, failed: int) -> tuple[int, bool]:
    """How much of the shop's refunded `total` is not ours, and whether that is in doubt.

    What it showed `before` we refunded cannot be ours, even if it has not counted ours since;
    unless it had counted a refund of ours that `failed`, and has now taken that back.
    """
    least = max(total - ours, before - failed, 0)
    return least, least < before


def _line(line: Line, value_minor: int, ours: list[Item], failed: list[Item]) -> LineBalance:
    quantity = sum(item.quantity for item in ours)
    before = max((item.elsewhere_quantity for item in ours), default=0)
    lost = sum(item.quantity for item in failed)
    elsewhere, in_doubt = _elsewhere(line.refunded_quantity, quantity, before, lost)
    return LineBalance(line, value_minor, ours, quantity, elsewhere, in_doubt)


def _payment(
    payment: Payment, ours: list[Payout], failed: list[Payout], refunds: list[ProviderRefund]
) -> PaymentBalance:
    amounts = [payout.amount_minor for payout in ours]
    before = max((payout.elsewhere_minor for payout in ours), default=0)
    lost = sum(payout.amount_minor for payout in failed)
    elsewhere, in_doubt = _elsewhere(payment.refunded_minor, sum(amounts), before, lost)
    moved = [refund for refund in refunds if refund.status != "failed"]
    ours_listed = sum(payout.amount_minor for payout in ours if matching_refunds(payout, moved))
    outside = max(sum(refund.amount_minor for refund in moved) - ours_listed, elsewhere)
    explained = {
        caught_up + other
        for caught_up in accumulate(amounts, initial=0)
        for other in (0, before, outside)
    }
    in_doubt |= bool(ours) and payment.refunded_minor not in explained
    return PaymentBalance(payment.amount_minor, sum(amounts), outside, elsewhere, in_doubt)
