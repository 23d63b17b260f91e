"""The run's shop. Every order follows from the seed and its number, so processes share nothing."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks.faults.wire import RemoteProvider
from refundgraph import AsyncDesk, Order

LEASE_SECONDS = 2
TIMEOUT_SECONDS = 2
KEY_LIFETIME = timedelta(seconds=60)

DOCUMENT = "# Returns\n\n## 1. Any item\nAny item can be returned within 30 days.\n"
RULES = """\
[[allow]]
cites = "returns:section-1"
within_days = 30
shipping = "with-last-item"
"""


@dataclass(frozen=True)
class Clock:
    """Real time, plus an offset in shared memory that lets the end of the run skip its waits."""

    skipped_seconds: Any

    def __call__(self):
        return datetime.now(UTC) + timedelta(seconds=self.skipped_seconds.value)


@dataclass(frozen=True)
class Orders:
    seed: int
    delivered_at: datetime

    def order(self, order_id):
        """One to three lines of one to three units. One order in five was paid in two parts."""
        dice = random.Random(f"{self.seed}:order:{order_id}")
        lines = [
            {
                "id": str(n),
                "name": f"Item {n}",
                "quantity": dice.randint(1, 3),
                "unit_price_minor": dice.randint(500, 9000),
            }
            for n in range(1, dice.randint(1, 3) + 1)
        ]
        discount, shipping = dice.choice([0, 0, 101]), dice.choice([0, 495])
        total = sum(x["quantity"] * x["unit_price_minor"] for x in lines) - discount + shipping
        first = dice.randint(1, total - 1) if dice.random() < 0.2 else total
        parts = {f"{order_id}/a": first, f"{order_id}/b": total - first}
        return Order(
            id=order_id,
            customer_id=f"c-{order_id}",
            currency="EUR",
            status="delivered",
            delivered_at=self.delivered_at,
            lines=lines,
            discount_minor=discount,
            shipping_minor=shipping,
            payments=[{"reference": r, "amount_minor": paid} for r, paid in parts.items() if paid],
        )

    async def get_order(self, order_id):
        return self.order(order_id)


@dataclass(frozen=True)
class Shop:
    """All that a process needs to open a desk."""

    folder: Path
    database_url: str
    provider_port: int
    orders: Orders
    clock: Clock

    def write_policy(self):
        (policy := self.folder / "policy").mkdir()
        (policy / "returns.md").write_text(DOCUMENT)
        (policy / "rules.toml").write_text(RULES)

    def provider(self):
        return RemoteProvider(self.provider_port, "unreliable", KEY_LIFETIME)

    def desk(self, provider):
        return AsyncDesk.open(
            database_url=self.database_url,
            policy=self.folder / "policy",
            orders=self.orders,
            payments=provider,
            clock=self.clock,
            lease_seconds=LEASE_SECONDS,
            provider_timeout_seconds=TIMEOUT_SECONDS,
            pool_size=8,
        )
