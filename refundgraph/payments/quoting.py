"""The one way from a request to its terms, for proposing, revalidating and `policy check`."""

import logging
from dataclasses import dataclass, replace

from refundgraph.ledger.store import Ledger
from refundgraph.payments.calls import LookupFailed
from refundgraph.payments.lookups import Lookups
from refundgraph.policy.eligibility import Ask, Question, Refusal
from refundgraph.policy.pricing import Price, Verdict, judge
from refundgraph.policy.quotation import Snapshot, Terms, Wanted, for_review, terms_of
from refundgraph.policy.rules import Rules
from refundgraph.ports import Quote, Review
from refundgraph.state.order import Order
from refundgraph.state.proposal import OrderLedger, Proposal

Reviews = list[tuple[Quote, Review]]
"""What the shop's `review` has answered so far, each with the quote that it was given."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Quotation:
    """One set of terms for each destination, and why the rest is refused."""

    parts: list[Terms]
    left_out: list[Refusal]


async def read_snapshot(ledger: Ledger, lookups: Lookups, order: Order) -> Snapshot:
    """Read the order's ledger, then its providers' refunds.

    In that order, a refund of ours that is listed but not in the ledger fails any later write.
    """
    order_ledger = await ledger.order(order.id)
    listed = await lookups.refunds_of(order, order_ledger)
    return Snapshot(order, await ledger.with_shared(order_ledger, order, listed), listed)


async def snapshot_for(
    ledger: Ledger,
    lookups: Lookups,
    proposal: Proposal,
    order_ledger: OrderLedger,
    is_shared: bool = False,
) -> Snapshot | None:
    """Look up a proposal's order and its refunds. None if its customer no longer has the order."""
    found = await lookups.order(proposal.order_id)
    order = found and found.for_customer(proposal.customer_id)
    if order is None:
        return None
    listed = await lookups.refunds_of(order, order_ledger)
    order_ledger = await ledger.with_shared(order_ledger, order, listed, always=is_shared)
    return Snapshot(order, order_ledger, listed)


async def quote(
    lookups: Lookups,
    snapshot: Snapshot,
    rules: Rules,
    wanted: Wanted,
    reviews: Reviews | None = None,
) -> Quotation | Question:
    """Judge and price a request, let the shop's `review` tighten it, and cap it at what is left.

    `review` is not asked again about a quote in `reviews`, and its new answers are added there.
    Raises `LookupFailed` if it fails, and `BadData` for a destination that has no provider.
    """
    verdict = _judge(snapshot, rules, wanted)
    if isinstance(verdict, Question):
        return verdict
    reviews = [] if reviews is None else reviews
    parts, left_out, room_minor = [], list(verdict.left_out), snapshot.balance.left_minor
    # The part with the shipping comes last, since it is paid last.
    for price in sorted(verdict.parts, key=lambda part: part.shipping_minor):
        if price.refund_to is not None:
            lookups.providers.destination(price.refund_to)
        asked = for_review(price, wanted)
        review = await _review(lookups, snapshot.order, asked, reviews)
        if wanted.exception and sum(review.deductions.values()) >= asked.amount_minor > 0:
            decline = review.decline or "Its deductions would take the whole refund."
            review = review.model_copy(update={"deductions": {}, "decline": decline})
        terms = terms_of(snapshot, wanted, price, review, room_minor)
        if review.decline and not wanted.exception:
            left_out.append(Refusal("declined", {"sentence": review.decline}))
        elif terms.amount_minor <= 0:
            left_out.append(Refusal("fee_too_large" if room_minor else "nothing_left"))
        else:
            parts.append(replace(terms, reviewed=lookups.reviewer is not None))
            room_minor -= terms.amount_minor
    return Quotation(parts, left_out)


async def requote(
    lookups: Lookups,
    snapshot: Snapshot,
    rules: Rules,
    proposal: Proposal,
    reviews: Reviews | None = None,
) -> Quotation | Question:
    """What a proposal's request comes to now, for those of its units that are left.

    A request's proposals for other destinations are priced with it, as they were at first,
    because together they settle the shipping and the cap.
    """
    if proposal.reviewed and lookups.reviewer is None:
        log.error("Proposal %s needs `review`, which this desk was opened without.", proposal.id)
        raise LookupFailed("The refund could not be checked.")
    left = snapshot.balance.left_units
    asked = dict(proposal.lines)
    for other in snapshot.ledger.other_parts(proposal):
        asked = other.lines | asked
    gross_minor = proposal.amount_minor + sum(proposal.deductions.values())
    wanted = Wanted(
        {id: min(quantity, left[id]) for id, quantity in asked.items() if id in left},
        proposal.facts,
        proposal.requested_at,
        proposal.exception,
        money_minor=gross_minor if proposal.money_only else None,
    )
    result = await quote(lookups, snapshot, rules, wanted, reviews)
    if isinstance(result, Question):
        return result
    own = [part for part in result.parts if part.money_only or part.lines.keys() & proposal.lines]
    return Quotation(own, result.left_out or ([] if own else [Refusal("nothing_to_pay")]))


def _judge(snapshot: Snapshot, rules: Rules, wanted: Wanted) -> Verdict | Question:
    order, left = snapshot.order, snapshot.balance
    if wanted.money_minor is None:
        ask = Ask(wanted.lines, wanted.fact_values, wanted.at, wanted.exception)
        return judge(order, left, rules, ask)
    if order.disputed or not left.left_minor:
        return Verdict([], [Refusal("disputed" if order.disputed else "nothing_left")])
    return Verdict([Price(items=[])], [])


async def _review(lookups: Lookups, order: Order, asked: Quote, reviews: Reviews) -> Review:
    review = next((answer for earlier, answer in reviews if earlier == asked), None)
    if review is None:
        review = await lookups.review(order, asked)
        reviews.append((asked, review))
    return review
