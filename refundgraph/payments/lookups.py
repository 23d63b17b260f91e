"""Asking the order source and the provider. A lookup that fails concludes nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from refundgraph.errors import Unavailable, describe
from refundgraph.policy.balance import Listed
from refundgraph.ports import OrderSource, PaymentProvider, ProviderRefund
from refundgraph.state.order import Order

log = logging.getLogger(__name__)


class LookupFailed(Unavailable):
    """Whatever was asked for may or may not exist."""


@dataclass(frozen=True)
class Lookups:
    orders: OrderSource
    provider: PaymentProvider
    timeout_seconds: float

    async def order(self, order_id: str) -> Order | None:
        async with self.asking("order source"):
            order = await self.orders.get_order(order_id)
            return None if order is None else Order.model_validate(order)

    async def refunds_of(self, order: Order) -> Listed:
        return await self.refunds(payment.reference for payment in order.payments)

    async def refunds(self, references: Iterable[str]) -> Listed:
        async with self.asking("payment provider"):
            return {
                reference: [
                    ProviderRefund.model_validate(refund)
                    for refund in await self.provider.list_refunds(reference)
                ]
                for reference in references
            }

    @asynccontextmanager
    async def asking(self, who: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.timeout_seconds):
                yield
        except Exception as error:
            log.warning("The %s did not answer: %s", who, describe(error))
            raise LookupFailed(f"The {who} did not answer ({describe(error)}).") from error
