"""What a shop plugs in: where orders come from, who moves the money, and its own review."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Annotated, Literal, Protocol, runtime_checkable

from pydantic import ConfigDict, Field, StrictBool, StringConstraints

from refundgraph.state.base import Record, Text
from refundgraph.state.money import Currency, Minor
from refundgraph.state.order import Order
from refundgraph.state.proposal import Item

Clock = Callable[[], datetime]

MAX_REVIEW_ENTRIES = 20

_Sentence = Annotated[Text, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class RefundRequest(Record):
    """`key` names the business action, and is the same on every attempt."""

    key: str
    proposal_id: str
    order_id: str
    customer_id: str | None = None
    """Whose order it is, for a provider of store credit. The desk always sets it."""
    payment_reference: str
    """The order's payment that the refund counts against, also when it is store credit."""
    amount_minor: Minor
    currency: Currency


class ProviderRefund(Record):
    """A refund as the provider sees it. `key` is None for one that was made elsewhere."""

    status: Literal["succeeded", "pending", "failed"]
    amount_minor: Minor
    reference: Text | None = None
    key: Text | None = None
    reason: Text | None = None


class ListedRefund(ProviderRefund):
    """A refund, with the name of the provider that listed it."""

    provider: str


class Quote(Record):
    """What the rules would refund, as a shop's `review` function sees it."""

    lines: dict[str, int]
    """Units by line id. Empty for a refund of money only."""
    items: list[Item]
    amount_minor: int
    """After the rules' deductions, and before the review's own."""
    facts: dict[str, bool]


class Review(Record):
    """What a shop's `review` function returns. It can only tighten a refund."""

    model_config = ConfigDict(revalidate_instances="always")

    flags: Annotated[list[_Sentence], Field(max_length=MAX_REVIEW_ENTRIES)] = []
    """Shown to staff only. Any flag stops automatic approval."""
    deductions: Annotated[
        dict[_Sentence, Annotated[Minor, Field(strict=True)]], Field(max_length=MAX_REVIEW_ENTRIES)
    ] = {}
    """Amounts to take off, in minor units, by the name that the customer sees."""
    needs_supervisor: StrictBool = False
    decline: _Sentence | None = None
    """A sentence for the customer. Nothing is proposed, except under a `grant`."""


Reviewer = Callable[[Order, Quote], Awaitable[Review | None]]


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
