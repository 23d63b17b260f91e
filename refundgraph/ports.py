"""The two things that a shop plugs in: where orders come from, and who moves the money."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal, Protocol, runtime_checkable

from refundgraph.state.base import Record, Text
from refundgraph.state.money import Currency, Minor
from refundgraph.state.order import Order

Clock = Callable[[], datetime]


class RefundRequest(Record):
    """`key` names the business action, and is the same on every attempt."""

    key: str
    proposal_id: str
    order_id: str
    payment_reference: str
    amount_minor: Minor
    currency: Currency


class ProviderRefund(Record):
    """A refund as the provider sees it. `key` is None for one that was made elsewhere."""

    status: Literal["succeeded", "pending", "failed"]
    amount_minor: Minor
    reference: Text | None = None
    key: Text | None = None
    reason: Text | None = None


@runtime_checkable
class OrderSource(Protocol):
    async def get_order(self, order_id: str) -> Order | None:
        """The order, or None if it surely does not exist. Raise if you cannot tell."""


@runtime_checkable
class ListsOrders(Protocol):
    """What an order source may add, for customers who do not know their order number."""

    async def list_orders(self, customer_id: str) -> list[Order]:
        """The customer's recent orders, newest first."""


@runtime_checkable
class PaymentProvider(Protocol):
    """If it also has `aclose()`, each desk awaits that as it closes."""

    name: str
    key_lifetime: timedelta
    """How long the provider remembers a key. Zero means that it honours none."""

    async def refund(self, request: RefundRequest) -> ProviderRefund:
        """Send one request, with no retry of your own, and store its key with the refund.

        Return `failed` only if the provider said that no money moved. Raise in every other
        case: the outcome is then unknown, and is looked up.
        """

    async def list_refunds(self, payment_reference: str) -> list[ProviderRefund]:
        """Every refund of that payment, whoever made it. Raise rather than return part."""
