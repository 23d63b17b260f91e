from contextlib import aclosing

import pytest
import stripe

from refundgraph.adapters.stripe import StripeProvider
from tests.fakes.stripe import API_KEY, WEBHOOK_SECRET, FakeStripe

QUICK_LIMIT = 10_000
"""Requests a second, for the tests that are not about the limit."""


@pytest.fixture
def fake(clock, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(stripe, "enable_telemetry", False)  # It would write in the home folder.
    with FakeStripe(clock, QUICK_LIMIT) as fake:
        yield fake


@pytest.fixture
async def provider(fake):
    async with aclosing(connect(fake)) as provider:
        yield provider


@pytest.fixture
def shop(fake, database_url, orders, policy, clock):
    return {
        "database_url": database_url,
        "orders": orders,
        "policy": policy,
        "clock": clock,
        "payments": connect(fake),
    }


@pytest.fixture
def payment(fake, orders):
    """Order 4821, as lines of 30.00 and 70.00 that were paid through Stripe."""
    payment = fake.pay(10000)
    orders.add("4821", 3000, 7000, payments=[{"reference": payment.intent, "amount_minor": 10000}])
    return payment


def connect(fake, api_key=API_KEY, **options):
    options = {"webhook_secret": WEBHOOK_SECRET, "requests_per_second": fake.limit, **options}
    return StripeProvider(api_key, base_url=fake.url, **options)
