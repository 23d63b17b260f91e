"""From the values in an order's rows to the fields of an `Order`.

Exports differ in whether prices include tax and discounts, and seldom say. The total tells. If no
reading adds up to it, the order is kept as written, and a request for it goes to staff.
"""

from decimal import ROUND_HALF_UP, Decimal
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from refundgraph.adapters.imported.columns import ATTRIBUTE, FEES, words
from refundgraph.state.order import LineStatus

Cells = dict[str, Any]
"""Values by column. An empty cell has no entry."""

_STATUS_WORDS: dict[LineStatus, str] = {
    "unshipped": "unfulfilled, not shipped, processing, pending, pending payment, on hold, paid, "
    "not eligible",
    "unknown": "partial, partially fulfilled, partially shipped",
    "shipped": "fulfilled, completed, complete, in transit, dispatched",
    "delivered": "delivered",
    "cancelled": "canceled, restocked, refunded, failed",
}
STATUSES = {word: status for status, rest in _STATUS_WORDS.items() for word in words(status, rest)}
PAID = set(words("paid, captured, succeeded, completed, refunded, partially refunded"))
UNPAID = set(
    words("unpaid, pending, pending payment, authorized, partially paid, voided, expired, failed")
)
_CLOSED = set(words("fulfilled, completed, complete"))
"""The shop is done with the order, which says nothing of its delivery."""
_AWAITING_PAYMENT = set(words("pending, on hold"))
"""Statuses of an order that is not paid, unless another column says that it is."""


class _Reading(NamedTuple):
    """One way in which an order's amounts may make up its total."""

    discount: int
    taxes_included: bool
    shipping: int
    with_fees: bool


def assemble(order: Cells, rows: list[Cells]) -> dict[str, Any]:
    """Raises `ValueError` with what the order lacks."""
    if "customer_id" not in order:
        raise ValueError("has no customer_id")
    items = [row for row in rows if not _is_fee(row)]
    items, charges = (items, filter(_is_fee, rows)) if items else (rows, ())
    lines = [_line(number, row) for number, row in enumerate(items, 1)]
    fees = [_fee(row["item"], _value(_line(0, row))) for row in charges]
    taxed = _spread_tax(order, lines, items)

    fitting = readings = _readings(order, lines)
    if len(readings) > 1:
        fitting = [one for one in readings if _adds_up(one, order, lines, fees)]
    reading = (fitting or readings)[0]
    if reading.with_fees:
        fees += _order_fees(order, reading.taxes_included)

    status = _add_statuses(order, lines, items)
    is_closed = not _CLOSED.isdisjoint(
        [order.get("status"), *(x.get("line_status") for x in items)]
    )
    return {
        "id": order.get("order_id"),
        "customer_id": order["customer_id"],
        "customer_is_email": order.get("customer_is_email", False),
        "currency": order["currency"],
        "status": status,
        "placed_at": order.get("placed_at"),
        "shipped_at": order.get("shipped_at"),
        "delivered_at": order.get("delivered_at"),
        "delivery_unknown": status == "shipped" and is_closed,
        "lines": lines,
        "payments": _payments(order),
        "discount_minor": reading.discount,
        "shipping_minor": reading.shipping,
        "fees": fees,
        "taxes_included": reading.taxes_included,
        "disputed": order.get("disputed", False),
        "attributes": {
            name.removeprefix(ATTRIBUTE): value
            for name, value in order.items()
            if name.startswith(ATTRIBUTE)
        },
        "estimated_shares": _is_estimate(order, lines, taxed, fitting),
    }


def _is_fee(row: Cells) -> bool:
    """A row that can never be shipped, such as a tip."""
    if "line_status" in row:
        return bool(row["line_status"] == "noteligible")
    return row["item"].casefold() in ("tip", "gratuity") and "category" not in row


def _fee(name: str, amount_minor: int) -> Cells:
    return {"name": name, "amount_minor": amount_minor}


def _order_fees(order: Cells, taxes_included: bool) -> list[Cells]:
    amounts = {name: order.get(name, 0) for name in FEES}
    amounts["fee"] += 0 if taxes_included else order.get("fee_tax", 0)
    return [_fee(name.capitalize(), amount) for name, amount in amounts.items() if amount > 0]


def _line(number: int, row: Cells) -> Cells:
    """What is sold by measure, such as 2.5 metres, becomes one unit."""
    name, quantity, price = row["item"], row["quantity"], row["unit_price"]
    refunded = ceil(row.get("refunded_quantity", 0))
    if isinstance(quantity, Decimal):
        price = int((quantity * price).to_integral_value(ROUND_HALF_UP))
        name, quantity, refunded = f"{name} ({quantity.normalize():f})", 1, min(refunded, 1)
    return {
        "id": row.get("line_id") or str(number),
        "name": name,
        "category": row.get("category"),
        "quantity": quantity,
        "unit_price_minor": price,
        "discount_minor": row.get("line_discount", 0),
        "tax_minor": row.get("line_tax", 0),
        "refunded_quantity": refunded,
        "shipped_at": row.get("shipped_at"),
        "delivered_at": row.get("delivered_at"),
    }


def _value(line: Cells) -> int:
    return max(int(line["quantity"] * line["unit_price_minor"] - line["discount_minor"]), 0)


def _spread_tax(order: Cells, lines: list[Cells], rows: list[Cells]) -> int:
    """Share the order's tax out by value, if the lines have none. Returns over how many lines."""
    tax = order.get("order_tax", 0) - order.get("shipping_tax", 0) - order.get("fee_tax", 0)
    if tax <= 0 or any("line_tax" in row for row in rows):
        return 0
    taxed = [line for line, row in zip(lines, rows, strict=True) if row.get("taxable", True)]
    taxed = taxed or lines
    value = sum(map(_value, taxed))
    # Sorted, so that the odd cents fall the same way in whatever order the rows come.
    for line in sorted(taxed, key=lambda line: (_value(line), line["name"])):
        line["tax_minor"] = tax * _value(line) // value if value else 0
        tax, value = tax - line["tax_minor"], value - _value(line)
    return len(taxed)


def _readings(order: Cells, lines: list[Cells]) -> list[_Reading]:
    """The likeliest comes first."""
    discounts = [order.get("order_discount", 0)]
    if "order_discount" not in order and order.get("total_discount"):
        # A total counts the lines' own discounts too, and may be in the prices already.
        of_lines = sum(line["discount_minor"] for line in lines)
        discounts = [max(order["total_discount"] - of_lines, 0), 0]
    inclusions = [order.get("taxes_included", True)]
    has_tax = "order_tax" in order or "shipping_tax" in order or "fee_tax" in order
    if "taxes_included" not in order and (has_tax or any(line["tax_minor"] for line in lines)):
        inclusions.append(False)
    shipping = order.get("shipping", 0)
    shippings = {shipping: None, max(shipping - order.get("shipping_discount", 0), 0): None}
    # A column of fees may hold what the shop paid its provider, which is not in the total.
    with_fees = [True, False] if any(order.get(name) for name in FEES) else [False]
    shipping_tax = order.get("shipping_tax", 0)
    return [
        _Reading(discount, included, net if included else net + shipping_tax, fees)
        for discount, included, net, fees in product(discounts, inclusions, shippings, with_fees)
    ]


def _adds_up(reading: _Reading, order: Cells, lines: list[Cells], fees: list[Cells]) -> bool:
    total = sum(map(_value, lines)) - reading.discount + reading.shipping
    if not reading.taxes_included:
        total += sum(line["tax_minor"] for line in lines)
    if reading.with_fees:
        fees = fees + _order_fees(order, reading.taxes_included)
    total += sum(fee["amount_minor"] for fee in fees)
    return bool(total == order.get("total", order.get("amount_paid")))


def _is_estimate(order: Cells, lines: list[Cells], taxed: int, fitting: list[_Reading]) -> bool:
    """Whether a tax or discount may belong elsewhere than where it was put."""
    if not fitting:
        return False
    reading = fitting[0]
    if len(lines) > 1 and order.get("may_be_shared"):
        return True
    if reading.discount and "order_discount" not in order and (len(lines) > 1 or reading.shipping):
        return True
    may_be_taxed = reading.shipping and "shipping_tax" not in order
    if taxed and not reading.taxes_included and (taxed > 1 or may_be_taxed):
        return True
    return len({(other.discount, other.shipping, other.with_fees) for other in fitting}) > 1


def _stage(word: str, order: Cells) -> LineStatus:
    return "delivered" if word in _CLOSED and "delivered_at" in order else STATUSES[word]


def _status(order: Cells, rows: list[Cells]) -> LineStatus:
    if "cancelled_at" in order:
        return "cancelled"
    if "status" in order:
        return _stage(order["status"], order)
    if "delivered_at" in order:
        return "delivered"
    if "shipped_at" in order:
        return "shipped"
    if all("line_status" in row for row in rows):
        stages = {_stage(row["line_status"], order) for row in rows}
        return max(stages - {"cancelled"}, key=list(_STATUS_WORDS).index, default="cancelled")
    if order["unshipped_unless_dated"]:
        return "unshipped"
    raise ValueError("has neither a status nor a delivery date")


def _add_statuses(order: Cells, lines: list[Cells], rows: list[Cells]) -> LineStatus:
    """Returns the order's status, and gives a line its own only where that differs.

    An order that has partly left is `shipped`, and its lines are `unknown` unless they say more.
    """
    usual = _status(order, rows)
    status: LineStatus = "shipped" if usual == "unknown" else usual
    for line, row in zip(lines, rows, strict=True):
        word = row.get("line_status")
        if word in _CLOSED and status == "delivered":
            continue
        if (own := _stage(word, order) if word else usual) != status:
            line["status"] = own
    return status


def _payments(order: Cells) -> list[Cells]:
    """None for an order that is not paid, or whose payment no provider could find."""
    reference = order.get("payment_intent") or order.get("payment_reference")
    if not reference or not _is_paid(order):
        return []
    if "amount_paid" in order:
        paid = order["amount_paid"]
    elif "total" in order:
        paid = max(order["total"] - max(order.get("outstanding", 0), 0), 0)
    else:
        raise ValueError("has a payment but no total")
    states = {order.get("payment_status"), order.get("status")}
    refunded = paid if "refunded" in states else order.get("refunded_amount", 0)
    if "partiallyrefunded" in states and not refunded:
        raise ValueError("is partially refunded, but has no refunded_amount")
    method = order.get("payment_method")
    return [
        {
            "reference": reference,
            "amount_minor": paid,
            "method": method,
            "refunded_minor": refunded,
            "combined": " + " in reference or " + " in (method or ""),
        }
    ]


def _is_paid(order: Cells) -> bool:
    """Whether anything was paid. A part counts only if the file says how large it is."""
    if order.get("status") in ("failed", "pendingpayment"):
        return False
    has_amount_paid = bool(order.get("amount_paid"))
    if order.get("payment_status") == "partiallypaid":
        return has_amount_paid or bool(order.get("outstanding", 0) > 0)
    if "payment_status" in order:
        return order["payment_status"] in PAID
    return order.get("status") not in _AWAITING_PAYMENT or has_amount_paid
