"""However an order is refunded, its parts come to exactly what was paid."""

from collections import Counter
from datetime import UTC, datetime
from fractions import Fraction
from itertools import count, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from refundgraph import Order, ProviderRefund
from refundgraph.ledger.proposing import priced, proposed
from refundgraph.policy.arithmetic import paid_by_line, split
from refundgraph.policy.balance import balance
from refundgraph.policy.rules import Allow, Rules
from refundgraph.policy.verdict import Ask, Quote, judge
from refundgraph.state.proposal import Claim, OrderLedger, Payout
from tests.money.helpers import refund
from tests.shop import CUSTOMER

NOW = datetime(2026, 3, 1, tzinfo=UTC)
RULES = Rules(allow=[Allow(cites="policy:returns", shipping="with-last-item")])


def amounts(most):
    """Small ones, where rounding is most of the amount, as often as large ones."""
    return st.integers(0, min(most, 20)) | st.integers(0, most)


@st.composite
def any_order(draw):
    lines = []
    for n in range(draw(st.integers(1, 4))):
        quantity, price = draw(st.integers(1, 7)), draw(amounts(10**7))
        discount = draw(amounts(quantity * price))
        line = {"id": str(n), "name": f"Item {n}", "quantity": quantity, "unit_price_minor": price}
        tax = draw(amounts((quantity * price - discount) // 4))
        lines.append(line | {"discount_minor": discount, "tax_minor": tax})
    goods = sum(x["quantity"] * x["unit_price_minor"] - x["discount_minor"] for x in lines)
    discount, shipping, included = draw(amounts(goods)), draw(amounts(2000)), draw(st.booleans())
    paid = goods - discount + shipping + (0 if included else sum(x["tax_minor"] for x in lines))
    cuts = [0, *sorted(draw(st.lists(st.integers(0, paid), max_size=2))), paid]
    return Order(
        id="1",
        customer_id=CUSTOMER.id,
        currency=draw(st.sampled_from(["JPY", "EUR", "KWD"])),
        status="delivered",
        lines=lines,
        payments=[
            {"reference": f"pi_{n}", "amount_minor": end - start}
            for n, (start, end) in enumerate(pairwise(cuts))
        ],
        discount_minor=discount,
        shipping_minor=shipping,
        taxes_included=included,
    )


def fair_unit_price(order, line_id):
    """In exact fractions, and apart from the product's own arithmetic."""
    prices = {x.id: x.quantity * x.unit_price_minor - x.discount_minor for x in order.lines}
    (line,) = (x for x in order.lines if x.id == line_id)
    discount = Fraction(order.discount_minor * prices[line_id], sum(prices.values()) or 1)
    tax = 0 if order.taxes_included else line.tax_minor
    return (prices[line_id] - discount + tax) / line.quantity


def some_of(data, left):
    chosen = data.draw(st.lists(st.sampled_from(sorted(left)), min_size=1, unique=True))
    return {id: data.draw(st.integers(1, left[id])) for id in chosen}


def showing(order, proposals):
    """The order, once the shop's own totals include these refunds."""
    units, money = Counter(), Counter()
    for proposal in proposals:
        units.update(proposal.lines)
        money.update({p.payment_reference: p.amount_minor for p in proposal.claim.payouts})
    lines = [x.model_copy(update={"refunded_quantity": units[x.id]}) for x in order.lines]
    payments = [p.model_copy(update={"refunded_minor": money[p.reference]}) for p in order.payments]
    return order.model_copy(update={"lines": lines, "payments": payments})


def units_left(order, proposals):
    left = Counter({line.id: line.quantity for line in order.lines})
    for proposal in proposals:
        left.subtract(proposal.lines)
    return +left


class PaperLedger:
    """The refunds of one order, priced by the product and recorded in a list."""

    def __init__(self, order):
        self.order = order
        self.proposals = []

    def having(self, *statuses):
        return [p for p in self.proposals if p.status in statuses]

    def listed(self):
        listed = {payment.reference: [] for payment in self.order.payments}
        for proposal in self.proposals:
            status = "succeeded" if proposal.status == "completed" else proposal.status
            for p in proposal.claim.payouts:
                refund = ProviderRefund(status=status, amount_minor=p.amount_minor, key=p.key)
                listed[p.payment_reference].append(refund)
        return listed

    def refund(self, lines, status, shop_has_seen=0):
        order = showing(self.order, self.having("completed")[:shop_has_seen])
        book = OrderLedger(version=0, proposals=self.proposals, statements=[], repeats={})
        left = balance(order, book, self.listed())
        quote = judge(order, left, RULES, Ask(lines, {}, NOW))
        if not isinstance(quote, Quote):
            assert quote.reason in ("nothing_to_pay", "nothing_left")
            return None
        id = str(len(self.proposals))
        terms = priced(order, left, book, quote, {}, NOW) | {
            "id": id,
            "origin": id,
            "thread_id": "t",
            "exception": False,
            "lowered": False,
            "requested_by": CUSTOMER.id,
            "requested_at": NOW,
        }
        room = {reference: payment.left_minor for reference, payment in left.payments.items()}
        payouts = [
            Payout(
                key=f"{id}:{reference}",
                payment_reference=reference,
                amount_minor=amount,
                elsewhere_minor=left.payments[reference].elsewhere_minor,
            )
            for reference, amount in split(quote.amount_minor, room).items()
        ]
        claim = Claim(provider="p", payouts=payouts, first_sent_at=NOW, last_sent_at=NOW, caps={})
        new = proposed(terms, RULES, NOW, None).proposal
        self.proposals.append(new.model_copy(update={"status": status, "claim": claim}))
        return new

    def settle(self, proposal, status):
        self.proposals[int(proposal.id)] = proposal.model_copy(update={"status": status})


def assert_all_came_back(order, completed):
    returned = Counter()
    for proposal in completed:
        returned.update({p.payment_reference: p.amount_minor for p in proposal.claim.payouts})
    assert returned == Counter({p.reference: p.amount_minor for p in order.payments})
    assert sum(p.amount_minor for p in completed) == returned.total()
    assert sum(p.shipping_minor for p in completed) == order.shipping_minor


def assert_fair(order, proposal, rounding):
    for item in proposal.items:
        fair = fair_unit_price(order, item.line_id) * item.quantity
        assert abs(item.value_minor - fair) < rounding
    worth = sum(item.value_minor for item in proposal.items) + proposal.shipping_minor
    assert proposal.amount_minor == worth


@settings(max_examples=60)
@given(any_order(), st.data())
def test_any_parts_in_any_sequence_return_exactly_what_was_paid(order, data):
    ledger, seen = PaperLedger(order), 0
    for _ in range(8):
        if not (left := units_left(order, ledger.having("completed"))):
            break
        seen = data.draw(st.integers(seen, len(ledger.having("completed"))))
        status = data.draw(st.sampled_from(["completed", "completed", "failed"]))
        ledger.refund(some_of(data, left), status, seen)
    ledger.refund(None, "completed", seen)

    assert_all_came_back(order, ledger.having("completed"))
    for proposal in ledger.proposals:
        # One unit for the line's share of the order's discount, and one for the units' share.
        assert_fair(order, proposal, rounding=2)
        assert proposal.flags == []
    assert ledger.refund(None, "completed", seen) is None


@settings(max_examples=60)
@given(any_order(), st.data())
def test_parts_that_fail_after_later_ones_were_priced_lose_nothing(order, data):
    ledger = PaperLedger(order)
    for _ in range(8):
        if left := units_left(order, ledger.having("completed", "pending")):
            ledger.refund(some_of(data, left), "pending")
        for proposal in ledger.having("pending"):
            ledger.settle(proposal, data.draw(st.sampled_from(["pending", "failed", "completed"])))
    for proposal in ledger.having("pending"):
        ledger.settle(proposal, "failed")
    ledger.refund(None, "completed")

    assert_all_came_back(order, ledger.having("completed"))
    for proposal in ledger.proposals:
        assert_fair(order, proposal, rounding=2 + len(ledger.having("failed")))


@settings(max_examples=20)
@given(any_order())
def test_what_a_line_cost_does_not_depend_on_its_place_in_the_order(order):
    backwards = order.model_copy(update={"lines": order.lines[::-1]})
    assert paid_by_line(backwards) == paid_by_line(order)


def test_any_parts_through_the_desk_return_exactly_what_was_paid(desk, orders, provider, clock):
    ids, failing, send = map(str, count()), {"now": False}, provider.refund

    async def refund_or_fail(request):
        provider.script("fail" if failing["now"] else "ok")
        return await send(request)

    provider.refund = refund_or_fail

    @settings(max_examples=5)
    @given(any_order().filter(lambda order: min(paid_by_line(order).values()) > 7), st.data())
    def refund_in_parts(drawn, data):
        id, completed = next(ids), []
        payments = [p.model_dump() | {"reference": f"{id}/{p.reference}"} for p in drawn.payments]
        fields = {"id": id, "payments": payments, "delivered_at": clock()}
        order = orders.by_id[id] = Order.model_validate(drawn.model_dump() | fields)
        for fails, is_last in [(False, False), (True, False), (False, False), (False, True)]:
            if not (left := units_left(order, completed)):
                break
            failing["now"] = fails
            proposal = refund(desk, id, None if is_last else some_of(data, left), thread_id=id)
            assert proposal.status == ("failed" if fails else "completed")
            assert_fair(order, proposal, rounding=2)
            completed += [] if fails else [proposal]
            if data.draw(st.booleans()):
                orders.by_id[id] = showing(order, completed)
        for payment in order.payments:
            assert provider.paid_minor(payment.reference) == payment.amount_minor

    refund_in_parts()
