"""Background work and retention."""

from collections.abc import Iterable
from datetime import timedelta

from refundgraph.database.pool import Refused
from refundgraph.desk.base import DeskBase
from refundgraph.errors import InvalidInput, ThreadBusy
from refundgraph.runs.threads import read_head
from refundgraph.runtime import inputs
from refundgraph.runtime.sweep import Swept
from refundgraph.state.base import Principal, clean_id

PRUNE_BATCH = 200


class OperationMethods(DeskBase):
    async def sweep(self) -> Swept:
        """Do all that is due: take over dead runs, pay, settle, expire, tell and purge."""
        return await self.components.sweeper.sweep()

    async def recheck(self, payment_references: Iterable[str]) -> None:
        """Look again, now, at our refunds of these payments. For webhooks, so it takes no `by`."""
        references = [clean_id("A payment reference", ref) for ref in payment_references]
        due = {"references": references, "at": self.settings.clock()}
        for proposal_id in await self.components.db.one("hasten_checks", due):
            await self.components.sweeper.reconcile(proposal_id)

    async def prune(self, older_than: timedelta = timedelta(days=30), *, by: Principal) -> int:
        """Of finished, idle threads, delete all checkpoints but the last. Gives their count."""
        inputs.principal(by).require_supervisor("prune checkpoints")
        if not isinstance(older_than, timedelta):
            raise InvalidInput("older_than must be a timedelta.")
        batch = {"idle_seconds": older_than.total_seconds(), "limit": PRUNE_BATCH}
        total, after = 0, 0
        while after is not None:
            pruned, after = await self.components.db.one("prune_threads", {**batch, "after": after})
            total += pruned
        return total

    async def erase(self, thread_id: str, *, by: Principal) -> None:
        """Delete a thread's text wherever it is stored. Its money records stay, and still work."""
        by = inputs.principal(by)
        by.require_supervisor("erase a thread")
        await read_head(self.components.db, thread_id, by)
        try:
            await self.components.db.one("erase_thread", {"thread_id": thread_id})
        except Refused:
            raise ThreadBusy("A run holds this thread or a fork of it. Cancel it first.") from None
