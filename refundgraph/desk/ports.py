"""From settings to the shop's order source, payment providers and review function."""

import pkgutil
from typing import Any

from refundgraph.adapters import sample
from refundgraph.adapters.sandbox import Sandbox
from refundgraph.database.pool import Database
from refundgraph.errors import InvalidInput, needs_extra
from refundgraph.payments.providers import ANY_METHOD, Providers
from refundgraph.policy.rules import Rules
from refundgraph.ports import OrderSource, PaymentProvider, Reviewer
from refundgraph.settings import Settings, reveal


def check(settings: Settings) -> None:
    """Refuse settings in which the sample shop or the sandbox would meet real orders or money."""
    is_sandbox = all(given == "sandbox" for given in _by_method(settings).values())
    if settings.orders is not None:
        for name in ("policy", "payments"):
            if getattr(settings, name) is None:
                raise InvalidInput(f"{name}: name it too, since these are not the sample's orders.")
    if not is_sandbox and settings.database_url is None:
        raise InvalidInput(
            "database_url: a provider other than the sandbox needs your own Postgres."
        )
    if not is_sandbox and settings.orders is None:
        raise InvalidInput(
            "orders: name it too, or the sample's orders would be refunded through your provider."
        )


def check_demo(settings: Settings) -> None:
    if "stripe" in _by_method(settings).values():
        raise InvalidInput("payments: a demo's ledger is thrown away, so it cannot use Stripe.")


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
    by_method = _by_method(settings)
    names = {given for given in by_method.values() if isinstance(given, str)}
    made = {name: _provider(name, settings, db) for name in names}
    providers = {
        method: made[given] if isinstance(given, str) else _provider(given, settings, db)
        for method, given in by_method.items()
    }
    return Providers(providers, db, is_sample=settings.orders is None)


def _by_method(settings: Settings) -> dict[str, Any]:
    given = "sandbox" if settings.payments is None else named("payments", settings.payments)
    if not isinstance(given, dict):
        return {ANY_METHOD: given}
    if not given or not all(isinstance(method, str) for method in given):
        raise InvalidInput('payments: give a provider for each payment method, or "*" for all.')
    return given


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


def check_destinations(rules: Rules, providers: Providers) -> None:
    if unknown := sorted(rules.destinations - providers.by_method.keys()):
        raise InvalidInput(
            f"payments: rules.toml has refund_to = {unknown[0]!r}, so give a dict with that key."
        )
