"""What shops call the columns of an order export, and the words that they put in them."""

import re

from refundgraph.adapters.imported.lookalikes import column_like, doubt
from refundgraph.adapters.imported.source import Options, Source
from refundgraph.adapters.imported.spreadsheet import Table, plain
from refundgraph.state.order import OrderStatus

# Each column's own name, then its other names. Of several in one file, the earliest is read.
ORDER_COLUMNS = {
    "order_id": "order number, order no, order nr, order name, order reference, order, id",
    "customer_id": "customer number, customer no, customer user id, user id, customer email, "
    "email, email address, billing email, email billing, buyer email, customer",
    "currency": "currency code, order currency",
    "status": "fulfillment status, fulfilment status, delivery status, order status",
    "payment_status": "financial status",
    "placed_at": "placed, placed on, order date, ordered at, created at, date created, date",
    "delivered_at": "delivered, delivered on, delivered date, date delivered, delivery date",
    "cancelled_at": "canceled at",
    "total": "order total, order total amount, grand total, amount paid, total paid, paid amount, "
    "payment amount, total amount, paid",
    "payment_reference": "payment intent, payment intent id, payment ref, payment id, "
    "transaction id, charge id",
    "payment_method": "payment method title",
    "refunded_amount": "amount refunded, refund amount, order refund amount, total refunded, "
    "refunded total, refund total, total refund, total refunds, refunded",
    "shipping": "shipping amount, shipping cost, shipping total, shipping fee, shipping paid, "
    "order shipping, order shipping amount, postage",
    "shipping_tax": "shipping tax amount, order shipping tax amount, shipping tax total",
    "order_discount": "order discount amount",
    "total_discount": "total discounts, discount total, cart discount, cart discount amount",
    "order_tax": "total tax, tax total, order total tax amount",
    "taxes_included": "tax included, prices include tax",
    "disputed": "dispute, chargeback",
}
LINE_COLUMNS = {
    "line_id": "line item id, order item id, order line id, line number, line no, line",
    "item": "item name, line item name, line name, product name, product title, product, "
    "description, title, name, sku",
    "category": "product category, item category, product type, categories, "
    "product categories, item categories",
    "quantity": "qty, line item quantity, item quantity, quantity ordered, units",
    "unit_price": "line item price, item price, item cost before discount, item cost, price each, "
    "price",
    "line_discount": "line item discount, item discount, discount, discount amount",
    "line_tax": "line item tax, item tax, tax, tax amount, taxes, vat",
    "taxable": "line item taxable",
    "refunded_quantity": "quantity refunded, refunded qty, qty refunded",
}
REQUIRED = "order_id", "customer_id", "item", "quantity", "unit_price", "total", "payment_reference"

AMOUNTS = {
    "total", "refunded_amount", "shipping", "shipping_tax", "order_discount", "total_discount",
    "order_tax", "unit_price", "line_discount", "line_tax",
}  # fmt: skip
DATES = {"placed_at", "delivered_at", "cancelled_at"}


def _words(*words: str) -> list[str]:
    return [plain(word) for word in ",".join(words).split(",")]


_NAMES = {name: _words(name, others) for name, others in (ORDER_COLUMNS | LINE_COLUMNS).items()}
_KNOWN = {word for words in _NAMES.values() for word in words}
_SHOPIFY = {"name": "orderid", "discountamount": "totaldiscount", "taxes": "ordertax"}
_LINE_OR_ORDER = _words("discount, discount amount, tax, tax amount, taxes, vat")
_UNIT = re.compile(r"\s*[(\[]([A-Z]{3}|[$€£¥₹])[)\]]$")

_STATUS_WORDS: dict[OrderStatus, str] = {
    "unshipped": "unfulfilled, not shipped, processing, pending, pending payment, on hold, paid",
    "shipped": "fulfilled, completed, complete, in transit, dispatched, partial, "
    "partially fulfilled, partially shipped",
    "delivered": "delivered",
    "cancelled": "canceled, restocked, refunded, failed",
}
STATUSES = {word: status for status, rest in _STATUS_WORDS.items() for word in _words(status, rest)}
CLOSED = set(_words("fulfilled, completed, complete"))
"""The shop is done with the order, which says nothing yet of its delivery."""
PAID = set(_words("paid, captured, succeeded, completed, refunded, partially refunded"))
UNPAID = set(
    _words("unpaid, pending, pending payment, authorized, partially paid, voided, expired, failed")
)
TRUTHS = dict.fromkeys(_words("true, yes, y, 1"), True) | dict.fromkeys(
    _words("false, no, n, 0"), False
)


def is_known(heading: str) -> bool:
    return plain(_UNIT.sub("", heading.strip())) in _KNOWN


class Columns:
    """Which of a table's columns are read, and as what."""

    def __init__(self, source: Source, table: Table, options: Options):
        words = [plain(_UNIT.sub("", heading)) for heading in table.header]
        if {"name", "lineitemname"} <= set(words):
            words = [_SHOPIFY.get(word, word) for word in words]

        self.positions: dict[str, int] = {}
        for name, others in _NAMES.items():
            if word := next((word for word in others if word in words), None):
                self.positions[name] = words.index(word)
                if words.count(word) > 1:
                    heading = table.header[words.index(word)]
                    raise source.fault(f"two columns are named {heading!r}", table.header_row)
        # Beside a total, WooCommerce's "Discount Amount" is a coupon's and not a line's.
        at = self.positions.get("line_discount")
        if at is not None and words[at] == "discountamount" and "total_discount" in self.positions:
            del self.positions["line_discount"]

        missing = [name for name in REQUIRED if name not in self.positions]
        if not {"status", "delivered_at"} & self.positions.keys():
            missing.append("status")
        if missing:
            raise source.fault(f"there is no column for {', '.join(missing)}", table.header_row)

        self.headings = {name: table.header[at] for name, at in self.positions.items()}
        for heading in table.header:
            if heading and heading not in self.headings.values():
                if heading not in options.ignore and (own := column_like(heading, self.positions)):
                    raise source.fault(doubt(heading, own), table.header_row)
                source.skip(heading)
        self.units = {
            name: unit[1]
            for name, heading in self.headings.items()
            if (unit := _UNIT.search(heading))
        }
        """The currency in a heading such as `Price (EUR)`."""
        self.vague = [name for name, at in self.positions.items() if words[at] in _LINE_OR_ORDER]
        """Columns whose heading does not say if they are the line's or the whole order's."""
