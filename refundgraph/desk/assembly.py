"""From settings to running parts."""

import asyncio
import pkgutil
from collections.abc import Coroutine
from contextlib import AbstractContextManager, AsyncExitStack
from dataclasses import dataclass
from typing import Any, TypeVar

from refundgraph.adapters import sample
from refundgraph.adapters.sandbox import Sandbox
from refundgraph.agents import make_agents
from refundgraph.checkpointing.saver import RunSaver
from refundgraph.database.embedded import EmbeddedServer, default_home
from refundgraph.database.listener import Listener
from refundgraph.database.pool import Database
from refundgraph.database.schema import migrate
from refundgraph.errors import InvalidInput, needs_extra
from refundgraph.graph.compiled import RefundGraph, identify
from refundgraph.ledger.store import Ledger
from refundgraph.nodes.dependencies import Dependencies
from refundgraph.payments.lookups import Lookups
from refundgraph.payments.paying import Payer
from refundgraph.payments.sending import Sender
from refundgraph.payments.settling import Settler
from refundgraph.policy.folder import PolicyFolder
from refundgraph.ports import OrderSource, PaymentProvider
from refundgraph.runs.leases import Leases
from refundgraph.runtime.admission import Admission
from refundgraph.runtime.runner import Runner
from refundgraph.runtime.sweep import Sweeper
from refundgraph.settings import Settings, reveal

T = TypeVar("T")


@dataclass(frozen=True)
class Components:
    db: Database
    listener: Listener
    deps: Dependencies
    runner: Runner
    sweeper: Sweeper
    graph: RefundGraph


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


async def assemble(settings: Settings, stack: AsyncExitStack, *, scratch: bool) -> Components:
    """All that is opened is closed by `stack`. A `scratch` database lasts only as long."""
    policy = await asyncio.to_thread(PolicyFolder, settings.policy or sample.POLICY)
    if settings.clock().tzinfo is None:
        raise InvalidInput("clock: it must give a datetime with a time zone.")
    url = reveal(settings.database_url) or await _embedded(settings, stack, scratch)
    await migrate(url)
    db = Database(url, settings.pool_size)
    await stack.enter_async_context(db.pool)

    deps = await asyncio.to_thread(_dependencies, settings, db, policy)
    provider = deps.lookups.provider
    for part in (provider, deps.agents):
        if aclose := getattr(part, "aclose", None):
            stack.push_async_callback(aclose)
    if (bound := await db.one("bind_provider", {"name": provider.name})) != provider.name:
        raise InvalidInput(
            f"payments: this database belongs to the provider {bound!r}, not {provider.name!r}. "
            "Give each provider its own database_url."
        )

    listener = Listener(url)
    leases = Leases(db, listener, settings.lease_seconds)
    _in_background(listener.listen(), stack)
    _in_background(leases.keep(), stack)
    stack.push_async_callback(deps.payer.sender.finish)
    saver = RunSaver(db)
    runner = Runner(Admission(deps, saver, leases), lambda: graph)
    graph = RefundGraph.build(runner, saver, identify)
    stack.push_async_callback(runner.close)
    return Components(db, listener, deps, runner, Sweeper(runner), graph)


def _dependencies(settings: Settings, db: Database, policy: PolicyFolder) -> Dependencies:
    provider, timeout = _provider(settings, db), settings.provider_timeout_seconds
    ledger = Ledger(db, settings.clock)
    lookups = Lookups(_orders(settings, db), provider, timeout)
    sender = Sender(ledger, provider, timeout)
    agents = make_agents(
        settings.model,
        base_url=settings.model_base_url,
        api_key=reveal(settings.model_api_key),
        timeout_seconds=settings.model_timeout_seconds,
    )
    payer, settler = Payer(ledger, lookups, policy, sender), Settler(ledger, lookups, sender)
    retriever = _named("retriever", settings.retriever)
    return Dependencies(ledger, lookups, payer, settler, policy, agents, retriever)


def _orders(settings: Settings, db: Database) -> OrderSource:
    if settings.orders is None:
        return sample.SampleOrders(settings.clock)
    if settings.orders == "imported":
        from refundgraph.adapters.imported import ImportedOrders

        return ImportedOrders(db)
    if isinstance(orders := _named("orders", settings.orders), OrderSource):
        return orders
    raise InvalidInput('orders: give an object with get_order, "module:name" or "imported".')


def _provider(settings: Settings, db: Database) -> PaymentProvider:
    if settings.payments in (None, "sandbox"):
        return Sandbox(db)
    if settings.payments == "stripe":
        with needs_extra("stripe"):
            from refundgraph.adapters.stripe import StripeProvider
        if not (api_key := reveal(settings.stripe_api_key)):
            raise InvalidInput("stripe_api_key: it is needed when payments is stripe.")
        return StripeProvider(
            api_key,
            webhook_secret=reveal(settings.stripe_webhook_secret),
            timeout_seconds=settings.provider_timeout_seconds,
        )
    if isinstance(provider := _named("payments", settings.payments), PaymentProvider):
        return provider
    raise InvalidInput(
        "payments: give an object with name, key_lifetime, refund and list_refunds, "
        '"module:name", "sandbox" or "stripe".'
    )


def _named(setting: str, value: Any) -> Any:
    """The environment can only hold text, so there an object goes by "module:name"."""
    if not (isinstance(value, str) and ":" in value):
        return value
    try:
        return pkgutil.resolve_name(value)
    except (ImportError, AttributeError, ValueError) as error:
        raise InvalidInput(f"{setting}: cannot import {value}: {error}") from None


async def _embedded(settings: Settings, stack: AsyncExitStack, scratch: bool) -> str:
    folder = (settings.home or default_home()) / ("demo" if scratch else "postgres")
    server = await _enter(await asyncio.to_thread(EmbeddedServer, folder), stack)
    return await _enter(server.scratch_database(), stack) if scratch else server.url()


async def _enter(blocking: AbstractContextManager[T], stack: AsyncExitStack) -> T:
    value = await asyncio.to_thread(blocking.__enter__)
    stack.push(blocking.__exit__)  # Briefly blocks the loop: at exit, Python gives us no thread.
    return value


def _in_background(work: Coroutine[Any, Any, None], stack: AsyncExitStack) -> None:
    task = asyncio.create_task(work)

    async def stop() -> None:
        task.cancel()
        await asyncio.wait([task])

    stack.push_async_callback(stop)
