"""The terms of a refund: a price from the rules, tightened by the shop's review and capped."""

from collections import Counter
from dataclasses import dataclass, fields, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from refundgraph.policy.arithmetic import paid_minor, share, split
from refundgraph.policy.balance import Balance, Listed, balance
from refundgraph.policy.pricing import Price
from refundgraph.policy.rules import Rules
from refundgraph.ports import Quote, Review
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import (
    HOLDING,
    OVER_DAILY_LIMIT,
    Fact,
    Item,
    OrderLedger,
    Proposal,
)
from refundgraph.state.visibility import cited

ALREADY_REFUNDED = "Already refunded"
NOT_PAID = "Not paid"
LOWERED = "Lowered by staff"
_ADJUSTMENTS = {ALREADY_REFUNDED, NOT_PAID, LOWERED}

SHARED_PAYMENT = "shared_payment: "


@dataclass(frozen=True)
class Snapshot:
    """An order and all that is known of its earlier refunds, as read at one moment."""

    order: Order
    ledger: OrderLedger
    listed: Listed

    @cached_property
    def balance(self) -> Balance:
        return balance(self.order, self.ledger, self.listed)


@dataclass(frozen=True)
class Wanted:
    """What a request asks for."""

    lines: dict[str, int] | None
    """Quantities by line id. None means all that is left."""
    facts: dict[str, Fact]
    at: datetime
    exception: bool = False
    money_minor: int | None = None
    """An amount that a supervisor grants in place of any units."""

    @property
    def fact_values(self) -> dict[str, bool]:
        return {name: fact.value for name, fact in self.facts.items()}


@dataclass(frozen=True)
class Terms:
    """What a request comes to, for one destination. Each field is that of a `Proposal`."""

    order_id: str
    customer_id: str
    currency: str
    amount_minor: int
    tax_minor: int
    shipping_minor: int
    lines: dict[str, int]
    items: list[Item]
    money_only: bool
    deductions: dict[str, int]
    deduction_cites: dict[str, list[str]]
    refund_to: str | None
    evidence: list[str]
    facts: dict[str, Fact]
    checks: dict[str, str]
    pay_after: dict[str, str]
    flags: list[str]
    outside_minor: int
    needs_supervisor: bool
    exception: bool
    requested_at: datetime
    lowered: bool = False
    reviewed: bool = False

    @classmethod
    def of(cls, proposal: Proposal) -> Self:
        return cls(**{term.name: getattr(proposal, term.name) for term in fields(cls)})

    def lowered_to(self, amount_minor: int) -> Self:
        """The same units for at most this amount. What is taken off is a named deduction."""
        amount_minor = min(amount_minor, self.amount_minor)
        return replace(
            self,
            amount_minor=amount_minor,
            tax_minor=share(self.tax_minor, amount_minor, self.amount_minor),
            deductions=_added(self.deductions, {LOWERED: self.amount_minor - amount_minor}),
            lowered=True,
        )

    def noting(self, *notes: str) -> Self:
        return replace(self, evidence=list(dict.fromkeys([*self.evidence, *notes])))


def for_review(price: Price, wanted: Wanted) -> Quote:
    return Quote(
        lines={item.line_id: item.quantity for item in price.items},
        items=price.items,
        amount_minor=wanted.money_minor or price.amount_minor,
        facts=wanted.fact_values,
    )


def terms_of(
    snapshot: Snapshot, wanted: Wanted, price: Price, review: Review, room_minor: int
) -> Terms:
    """Take off the rules' fees and the review's deductions, then cap the rest at `room_minor`."""
    order, left = snapshot.order, snapshot.balance
    gross_minor = wanted.money_minor or price.gross_minor
    deductions = _added({fee.name: fee.amount_minor for fee in price.deductions}, review.deductions)
    due_minor = gross_minor - sum(deductions.values())
    amount_minor = min(due_minor, room_minor)
    cap = ALREADY_REFUNDED if room_minor < paid_minor(order) else NOT_PAID
    if wanted.money_minor:
        tax_minor = share(sum(x.tax_minor for x in order.lines), amount_minor, paid_minor(order))
    else:
        tax_minor = share(sum(x.tax_minor for x in price.items), amount_minor, gross_minor)
    doubts = [*_doubts(snapshot), *_shared_payment_flags(left, amount_minor)]
    declined = [f"declined_by_review: {review.decline}"] if review.decline else []
    return Terms(
        order_id=order.id,
        customer_id=order.customer_id,
        currency=order.currency,
        amount_minor=amount_minor,
        tax_minor=tax_minor,
        shipping_minor=price.shipping_minor,
        lines={item.line_id: item.quantity for item in price.items},
        items=price.items,
        money_only=wanted.money_minor is not None,
        deductions=_added(deductions, {cap: due_minor - amount_minor}),
        deduction_cites={fee.name: fee.cites for fee in price.deductions},
        refund_to=price.refund_to,
        evidence=[*price.cites, f"order:{order.id}"],
        facts=wanted.facts,
        checks=price.checks,
        pay_after=price.pay_after,
        flags=[*doubts, *_duplicate_flags(left), *price.flags, *review.flags, *declined],
        outside_minor=left.outside_minor,
        needs_supervisor=bool(doubts) or review.needs_supervisor,
        exception=wanted.exception,
        requested_at=wanted.at,
    )


def limit_flags(amount_minor: int, currency: str, rules: Rules) -> list[str]:
    is_over = amount_minor > rules.approval.daily_limit.get(currency, amount_minor)
    return [OVER_DAILY_LIMIT] if is_over else []


def difference(proposal: Proposal, terms: Terms, rules: Rules) -> str | None:
    """Why a proposal no longer matches the terms that its request comes to now, if it does not."""

    def units(items: list[Item]) -> dict[str, tuple[int, int]]:
        return {item.line_id: (item.quantity, item.value_minor) for item in items}

    def fees(deductions: dict[str, int]) -> dict[str, int]:
        return {name: minor for name, minor in deductions.items() if name not in _ADJUSTMENTS}

    new_flags = {*terms.flags, *limit_flags(proposal.amount_minor, proposal.currency, rules)}
    new_flags -= set(proposal.flags)
    amount_minor = terms.amount_minor
    if proposal.lowered:
        amount_minor = min(amount_minor, proposal.amount_minor)

    if terms.outside_minor != proposal.outside_minor:
        return "refunded_elsewhere"
    if not proposal.needs_supervisor and any(f.startswith("outside_refund") for f in new_flags):
        return "refunded_elsewhere"
    if (
        terms.evidence != cited(proposal)
        or terms.checks.keys() != proposal.checks.keys()
        or terms.pay_after.keys() != proposal.pay_after.keys()
        or terms.refund_to != proposal.refund_to
    ):
        return "policy_changed"
    if (
        units(terms.items) != units(proposal.items)
        or terms.currency != proposal.currency
        or terms.shipping_minor != proposal.shipping_minor
    ):
        return "order_changed"
    if fees(terms.deductions) != fees(proposal.deductions):
        return "deductions_changed"
    if amount_minor != proposal.amount_minor:
        return "order_changed"
    if new_flags or terms.needs_supervisor > proposal.needs_supervisor:
        return "reassessed"
    return None


def _added(deductions: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    """Sum by name, leaving out what comes to nothing."""
    return dict(Counter(deductions) + Counter(more))


def _doubts(snapshot: Snapshot) -> list[str]:
    """What the records leave unclear about earlier refunds, which a supervisor must judge."""
    currency, left = snapshot.order.currency, snapshot.balance
    flags = [
        f"currency_changed: the order is in {currency}, but was refunded in {earlier} before"
        for earlier in sorted({p.currency for p in snapshot.ledger.having(HOLDING)} - {currency})
    ]
    if left.unaccounted_minor:
        amount = show(left.unaccounted_minor, currency)
        flags += [f"outside_refund: {amount} was refunded elsewhere, and no line accounts for it"]
    elif left.in_doubt:
        flags += ["outside_refund: the shop's records of this order do not match the ledger"]
    return flags


def _shared_payment_flags(left: Balance, amount_minor: int) -> list[str]:
    return [
        f"{SHARED_PAYMENT}payment {reference} was also refunded under order "
        f"{', '.join(share.order_id for share in payment.shares)}, and this takes its refunds "
        "past the largest amount that any of the orders lists"
        for reference, part_minor in split(max(amount_minor, 0), left.room).items()
        if (payment := left.payments[reference]).passes_largest_share(part_minor)
    ]


def _duplicate_flags(left: Balance) -> list[str]:
    """Units are counted by order id, so a second id for one order could refund a unit again."""
    return [
        f"possible_duplicate: order {share.order_id} lists the same payment and amount"
        for payment in left.payments.values()
        for share in payment.shares
        if share.cap_minor in (payment.paid_minor, payment.paid_minor - payment.outside_minor)
    ]
