"""An order, as the shop's own system describes it."""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from refundgraph.state.base import Id, Record, Text
from refundgraph.state.money import Currency, Minor

MAX_LINES = 5_000
MAX_PAYMENTS = 50
MAX_QUANTITY = 10**9

OrderStatus = Literal["unshipped", "shipped", "delivered", "cancelled"]


class Line(Record):
    """`discount_minor` and `tax_minor` are for the whole line, not for one unit."""

    id: Id
    name: Text
    quantity: Annotated[int, Field(gt=0, le=MAX_QUANTITY)]
    unit_price_minor: Minor
    discount_minor: Minor = 0
    tax_minor: Minor = 0
    category: Text | None = None
    refunded_quantity: Annotated[int, Field(ge=0, le=MAX_QUANTITY)] = 0


class Payment(Record):
    reference: Id
    amount_minor: Minor
    method: Text | None = None
    refunded_minor: Minor = 0


class Order(Record):
    """The `refunded_` fields are the shop's totals, and may or may not include our refunds."""

    id: Id
    customer_id: Id
    currency: Currency
    status: OrderStatus
    placed_at: AwareDatetime | None = None
    delivered_at: AwareDatetime | None = None
    lines: Annotated[list[Line], Field(min_length=1, max_length=MAX_LINES)]
    payments: Annotated[list[Payment], Field(max_length=MAX_PAYMENTS)]
    discount_minor: Minor = 0
    shipping_minor: Minor = 0
    taxes_included: bool = True
    disputed: bool = False

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        if len({line.id for line in self.lines}) < len(self.lines):
            raise ValueError("two lines have the same id")
        if len({payment.reference for payment in self.payments}) < len(self.payments):
            raise ValueError("two payments have the same reference")
        return self
