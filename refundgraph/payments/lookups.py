"""Asking the order source, the providers and the shop's review. A failure concludes nothing."""

import inspect
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from pydantic import ConfigDict, TypeAdapter

from refundgraph.payments.calls import BadData, LookupFailed, calling
from refundgraph.payments.providers import Providers
from refundgraph.policy.balance import Listed
from refundgraph.ports import (
    ListedRefund,
    OrderSource,
    PaymentProvider,
    ProviderRefund,
    Quote,
    Review,
    Reviewer,
)
from refundgraph.state.order import Order
from refundgraph.state.proposal import OrderLedger

__all__ = ["BadData", "LookupFailed", "Lookups"]

_REFUNDS = TypeAdapter(list[ProviderRefund], config=ConfigDict(title="RefundList"))


@dataclass(frozen=True)
class Lookups:
    """Each method raises `LookupFailed` if a port is down, and `BadData` if its answer is wrong."""

    orders: OrderSource
    providers: Providers
    timeout_seconds: float
    reviewer: Reviewer | None = None

    @property
    def provider(self) -> PaymentProvider:
        return next(iter(self.providers))

    async def order(self, order_id: str) -> Order | None:
        async with self.asking("order source", order_id=order_id):
            order = await self.orders.get_order(order_id)
            return None if order is None else Order.model_validate(order)

    async def review(self, order: Order, quote: Quote) -> Review:
        """What the shop's own function says; an empty `Review` if it has none or returns None."""
        if self.reviewer is None:
            return Review()
        async with self.asking("review function", order_id=order.id):
            # It gets copies, so that changing its arguments cannot change what is paid.
            answer = self.reviewer(order.model_copy(deep=True), quote.model_copy(deep=True))
            if not inspect.isawaitable(answer):
                raise BadData("review must be an async function.")
            review = await answer
            return Review() if review is None else Review.model_validate(review)

    async def refunds_of(self, order: Order, ledger: OrderLedger | None = None) -> Listed:
        """The refunds of each of an order's payments, from every provider that it has used."""
        return await self._list(
            (self.providers.for_payment(payment), payment.reference) for payment in order.payments
        )

    async def refunds(self, references: Iterable[str]) -> Listed:
        return await self._list((self.provider, reference) for reference in references)

    async def _list(self, wanted: Iterable[tuple[PaymentProvider, str]]) -> Listed:
        listed: Listed = {}
        for provider, reference in wanted:
            async with self.asking("payment provider", provider=provider.name, payment=reference):
                refunds = _REFUNDS.validate_python(await provider.list_refunds(reference))
            listed.setdefault(reference, []).extend(
                ListedRefund(**{**dict(refund), "provider": provider.name}) for refund in refunds
            )
        return listed

    def asking(self, port: str, **ids: str) -> AbstractAsyncContextManager[None]:
        return calling(port, self.timeout_seconds, **ids)
