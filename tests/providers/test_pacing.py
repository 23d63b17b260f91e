"""The order in which requests that share a rate limit are let through."""

import asyncio

import pytest

from refundgraph.payments.pacing import Pacer, priority


@pytest.mark.anyio
async def test_customers_go_ahead_of_background_work_that_came_first():
    pacer, passed = Pacer(100), []

    async def request(level):
        with priority(level):
            await pacer.wait()
        passed.append(level)

    await asyncio.gather(*map(request, ["background"] * 6 + ["customer"] * 40))

    assert passed[-3:] == ["background"] * 3
