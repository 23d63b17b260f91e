"""From the `notify` setting to a `Notifier`."""

import asyncio
from inspect import iscoroutinefunction

from refundgraph.database.pool import Database
from refundgraph.desk import ports
from refundgraph.errors import InvalidInput
from refundgraph.runtime.notifier import Notifier
from refundgraph.settings import Settings


async def open_notifier(settings: Settings, db: Database) -> Notifier | None:
    if settings.notify is None:
        return None
    notify = await asyncio.to_thread(ports.named, "notify", settings.notify)
    # A blocking function would fail only after doing its work, and so do it again and again.
    if not (iscoroutinefunction(notify) or iscoroutinefunction(type(notify).__call__)):
        raise InvalidInput('notify: give an async function that takes a Notice, or "module:name".')
    await db.one("start_notices")
    return Notifier(db, notify, settings.clock, settings.provider_timeout_seconds)
