"""A slow provider that all processes share. Its record is a database of its own."""

import asyncio
import os
from datetime import timedelta

from psycopg import AsyncConnection

from benchmarks.shop import Orders
from refundgraph.ports import ProviderRefund

ONE_WAY_SECONDS = 1

TABLE = """
CREATE TABLE refunds (
    key text PRIMARY KEY,
    payment_reference text NOT NULL,
    amount_minor bigint NOT NULL,
    sender_pid integer NOT NULL,
    sends integer NOT NULL DEFAULT 1,
    answered boolean NOT NULL DEFAULT false
)
"""


async def query(statement, *arguments):
    url = os.environ["BENCHMARK_PROVIDER_URL"]
    async with await AsyncConnection.connect(url, autocommit=True) as connection:
        cursor = await connection.execute(statement, arguments)
        return await cursor.fetchall() if cursor.description else []


class Provider:
    name = "benchmark"
    key_lifetime = timedelta(days=1)

    async def refund(self, request):
        await asyncio.sleep(ONE_WAY_SECONDS)
        await query(
            "INSERT INTO refunds VALUES (%s, %s, %s, %s) "
            "ON CONFLICT (key) DO UPDATE SET sends = refunds.sends + 1",
            *(request.key, request.payment_reference, request.amount_minor, os.getpid()),
        )
        await asyncio.sleep(ONE_WAY_SECONDS)
        await query("UPDATE refunds SET answered = true WHERE key = %s", request.key)
        return _refund(request.key, request.amount_minor)

    async def list_refunds(self, payment_reference):
        rows = await query(
            "SELECT key, amount_minor FROM refunds WHERE payment_reference = %s", payment_reference
        )
        return [_refund(*row) for row in rows]


def _refund(key, amount_minor):
    return ProviderRefund(
        status="succeeded", amount_minor=amount_minor, reference=f"re_{key}", key=key
    )


orders = Orders()
payments = Provider()
