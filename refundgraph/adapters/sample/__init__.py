"""A small shop to try the product on: a policy, and orders whose dates follow the clock."""

from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from refundgraph.ports import Clock
from refundgraph.state.order import Line, Order, Payment

POLICY = Path(__file__).parent / "policy"

_DAYS_IN_TRANSIT = 4


class _Sale(NamedTuple):
    customer_id: str
    delivered_days_ago: int
    paid_minor: int
    lines: list[Line]
    discount_minor: int = 0
    shipping_minor: int = 0


def _line(id: str, name: str, quantity: int, price_minor: int, category: str) -> Line:
    return Line(
        id=id, name=name, quantity=quantity, unit_price_minor=price_minor, category=category
    )


_SALES = {
    "4821": _Sale("c-1001", 12, 7900, [_line("1", "Wireless headphones", 1, 7900, "audio")]),
    # Too late.
    "4790": _Sale("c-1001", 45, 4900, [_line("1", "Desk lamp", 1, 4900, "home")]),
    # Several lines and quantities, to refund in parts. Shipping goes back with the last item.
    "4835": _Sale(
        "c-1001",
        6,
        9690,
        [
            _line("1", "Ceramic mug", 4, 1200, "kitchen"),
            _line("2", "French press", 1, 2900, "kitchen"),
            _line("3", "Tea towel", 2, 750, "kitchen"),
        ],
        shipping_minor=490,
    ),
    # Ten percent off, so each of the two gives 45.00 back.
    "4842": _Sale(
        "c-1001", 4, 9000, [_line("1", "Wool blanket", 2, 5000, "home")], discount_minor=1000
    ),
    # Excluded.
    "4850": _Sale("c-1001", 2, 2500, [_line("1", "Gift card", 1, 2500, "gift-card")]),
    # Another customer's, and more than an agent may approve.
    "5107": _Sale("c-1002", 8, 34900, [_line("1", "Espresso machine", 1, 34900, "kitchen")]),
}


class SampleOrders:
    def __init__(self, clock: Clock):
        self._clock = clock

    async def get_order(self, order_id: str) -> Order | None:
        return self._order(order_id) if order_id in _SALES else None

    async def list_orders(self, customer_id: str) -> list[Order]:
        newest_first = sorted(_SALES, key=lambda order_id: _SALES[order_id].delivered_days_ago)
        orders = map(self._order, newest_first)
        return [order for order in orders if order.customer_id == customer_id]

    def _order(self, order_id: str) -> Order:
        sale = _SALES[order_id]
        delivered_at = self._clock() - timedelta(days=sale.delivered_days_ago)
        return Order(
            id=order_id,
            customer_id=sale.customer_id,
            currency="EUR",
            status="delivered",
            placed_at=delivered_at - timedelta(days=_DAYS_IN_TRANSIT),
            delivered_at=delivered_at,
            lines=sale.lines,
            payments=[Payment(reference=f"pi_{order_id}", amount_minor=sale.paid_minor)],
            discount_minor=sale.discount_minor,
            shipping_minor=sale.shipping_minor,
        )
