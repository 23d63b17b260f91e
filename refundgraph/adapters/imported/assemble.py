"""From the values in an order's rows to the fields of an `Order`.

Exports differ in whether prices include tax and discounts, and seldom say. The amount paid tells.
If no reading adds up to it, the order is kept as written, and is declined when someone asks.
"""

from typing import Any

from refundgraph.adapters.imported.columns import CLOSED, STATUSES, UNPAID
from refundgraph.state.order import OrderStatus

Cells = dict[str, Any]
"""Values by column. An empty cell has no entry."""


def assemble(order: Cells, rows: list[Cells]) -> dict[str, Any]:
    """Raises `ValueError` with what the order lacks."""
    if "customer_id" not in order:
        raise ValueError("has no customer_id")
    lines = [
        {
            "id": row.get("line_id") or str(number),
            "name": row["item"],
            "category": row.get("category"),
            "quantity": row["quantity"],
            "unit_price_minor": row["unit_price"],
            "discount_minor": row.get("line_discount", 0),
            "tax_minor": row.get("line_tax", 0),
            "refunded_quantity": row.get("refunded_quantity", 0),
        }
        for number, row in enumerate(rows, 1)
    ]
    if order.get("order_tax") and not any("line_tax" in row for row in rows):
        taxed = [line for line, row in zip(lines, rows, strict=True) if row.get("taxable", True)]
        _spread(max(order["order_tax"] - order.get("shipping_tax", 0), 0), taxed or lines)
    discount, taxes_included = _reading_that_adds_up(order, lines)
    shipping_tax = 0 if taxes_included else order.get("shipping_tax", 0)
    return {
        "id": order.get("order_id"),
        "customer_id": order["customer_id"],
        "currency": order["currency"],
        "status": _status(order),
        "placed_at": order.get("placed_at"),
        "delivered_at": order.get("delivered_at"),
        "lines": lines,
        "payments": _payments(order),
        "discount_minor": discount,
        "shipping_minor": order.get("shipping", 0) + shipping_tax,
        "taxes_included": taxes_included,
        "disputed": order.get("disputed", False),
    }


def _value(line: Cells) -> int:
    return max(int(line["quantity"] * line["unit_price_minor"] - line["discount_minor"]), 0)


def _spread(tax: int, lines: list[Cells]) -> None:
    """By value, to the cent, and the same in whatever order the rows come."""
    value = sum(map(_value, lines))
    for line in sorted(lines, key=lambda line: (_value(line), line["name"])):
        line["tax_minor"] = tax * _value(line) // value if value else 0
        tax, value = tax - line["tax_minor"], value - _value(line)


def _reading_that_adds_up(order: Cells, lines: list[Cells]) -> tuple[int, bool]:
    """The discount on the whole order, and whether prices include tax."""
    tax = order.get("shipping_tax", 0) + sum(line["tax_minor"] for line in lines)
    discounts = [order.get("order_discount", 0)]
    if "order_discount" not in order and "total_discount" in order:
        # A total counts the lines' own discounts too, and may be in the prices already.
        of_lines = sum(line["discount_minor"] for line in lines)
        discounts = [max(order["total_discount"] - of_lines, 0), 0]
    inclusions = [order["taxes_included"]] if "taxes_included" in order else [True, False]
    if tax or len(discounts) > 1:
        gross = sum(map(_value, lines)) + order.get("shipping", 0)
        for discount in discounts:
            for included in inclusions:
                if gross - discount + (0 if included else tax) == order.get("total"):
                    return discount, included
    return discounts[0], inclusions[0]


def _status(order: Cells) -> OrderStatus:
    word = order.get("status")
    if "cancelled_at" in order:
        return "cancelled"
    if "delivered_at" in order and (word is None or word in CLOSED):
        return "delivered"
    if word is None:
        raise ValueError("has neither a status nor a delivery date")
    return STATUSES[word]


def _payments(order: Cells) -> list[Cells]:
    """None for an order that is not paid, or whose payment no provider could find."""
    words = {order.get("payment_status"), order.get("status")}
    unpaid = order.get("payment_status") in UNPAID or words & {"failed", "pendingpayment"}
    if unpaid or "payment_reference" not in order:
        return []
    if "total" not in order:
        raise ValueError("has a payment but no total")
    refunded = order["total"] if "refunded" in words else order.get("refunded_amount", 0)
    if "partiallyrefunded" in words and not refunded:
        raise ValueError("is partially refunded, but has no refunded_amount")
    return [
        {
            "reference": order["payment_reference"],
            "amount_minor": order["total"],
            "method": order.get("payment_method"),
            "refunded_minor": refunded,
        }
    ]
