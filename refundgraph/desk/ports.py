"""From settings to the shop's order source and payment provider."""

import pkgutil
from typing import Any

from refundgraph.adapters import sample
from refundgraph.adapters.sandbox import Sandbox
from refundgraph.database.pool import Database
from refundgraph.errors import InvalidInput, needs_extra
from refundgraph.payments.providers import ANY_METHOD, Providers
from refundgraph.ports import OrderSource, PaymentProvider, Reviewer
from refundgraph.settings import Settings, reveal


def check(settings: Settings) -> None:
    """Refuse combinations in which the sample's rules or the sandbox would meet real orders."""
    if settings.orders is not None:
        for name in ("policy", "payments"):
            if getattr(settings, name) is None:
                raise InvalidInput(f"{name}: name it too, since these are not the sample's orders.")
    payments = settings.payments
    if payments not in (None, "sandbox") and settings.database_url is None:
        raise InvalidInput(
            "database_url: a provider other than the sandbox needs your own Postgres."
        )


def order_source(settings: Settings, db: Database) -> OrderSource:
    if settings.orders is None:
        return sample.SampleOrders(settings.clock)
    if settings.orders == "imported":
        from refundgraph.adapters.imported import ImportedOrders

        return ImportedOrders(db)
    if isinstance(orders := named("orders", settings.orders), OrderSource):
        return orders
    raise InvalidInput('orders: give an object with get_order, "module:name" or "imported".')


def payment_providers(settings: Settings, db: Database) -> Providers:
    given = named("payments", settings.payments) or "sandbox"
    by_method = given if isinstance(given, dict) else {ANY_METHOD: given}
    if not all(isinstance(method, str) for method in by_method):
        raise InvalidInput('payments: each key must be a payment method, or "*" for the rest.')
    names = {value for value in by_method.values() if isinstance(value, str)}
    made = {name: _provider(name, settings, db) for name in names}
    return Providers(
        {
            method: made[value] if isinstance(value, str) else _provider(value, settings, db)
            for method, value in by_method.items()
        }
    )


def _provider(given: Any, settings: Settings, db: Database) -> PaymentProvider:
    if given == "sandbox":
        return Sandbox(db)
    if given == "stripe":
        with needs_extra("stripe"):
            from refundgraph.adapters.stripe import StripeProvider
        if not (api_key := reveal(settings.stripe_api_key)):
            raise InvalidInput("stripe_api_key: it is needed when payments is stripe.")
        return StripeProvider(
            api_key,
            webhook_secret=reveal(settings.stripe_webhook_secret),
            timeout_seconds=settings.provider_timeout_seconds,
        )
    if isinstance(provider := named("payments", given), PaymentProvider):
        return provider
    raise InvalidInput(
        "payments: give an object with name, key_lifetime, refund and list_refunds, "
        '"module:name", "sandbox" or "stripe"; or a dict of these by payment method.'
    )


def reviewer(settings: Settings) -> Reviewer | None:
    review: Reviewer | None = named("review", settings.review)
    if review is not None and not callable(review):
        raise InvalidInput('review: give an async function of (order, quote), or "module:name".')
    return review


def named(setting: str, value: Any) -> Any:
    """The environment can only hold text, so there an object goes by "module:name"."""
    if not (isinstance(value, str) and ":" in value):
        return value
    try:
        return pkgutil.resolve_name(value)
    except (ImportError, AttributeError, ValueError) as error:
        raise InvalidInput(f"{setting}: cannot import {value}: {error}") from None


async def bind_provider(db: Database, provider: PaymentProvider) -> None:
    if (bound := await db.one("bind_provider", {"name": provider.name})) != provider.name:
        raise InvalidInput(
            f"payments: this database belongs to the provider {bound!r}, not {provider.name!r}. "
            "Give each provider its own database_url."
        )
