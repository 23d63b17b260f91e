"""Reading threads, runs and the ledger."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from refundgraph.database.paging import bounds, page, position
from refundgraph.desk.base import DeskBase
from refundgraph.desk.history import thread_history
from refundgraph.desk.views import proposal_view, read_thread
from refundgraph.runs.events import read_events
from refundgraph.runs.threads import read_head, read_run
from refundgraph.runtime import inputs
from refundgraph.state.base import Page, Principal
from refundgraph.state.history import History
from refundgraph.state.proposal import Entry, Proposal
from refundgraph.state.thread import Event, Message, Run, Thread, ThreadSummary


class ReadingMethods(DeskBase):
    async def thread(self, thread_id: str, *, by: Principal) -> Thread:
        return await read_thread(self.components.deps, thread_id, inputs.principal(by))

    async def threads(
        self,
        needs_person: bool = False,
        *,
        limit: int = 50,
        cursor: str | None = None,
        by: Principal,
    ) -> Page[ThreadSummary]:
        """Newest first. A customer gets their own."""
        by = inputs.principal(by)
        filters = {
            "customer_id": None if by.is_staff else by.id,
            "needs_person": bool(needs_person),
        }
        rows = await self.components.db.one("list_threads", filters | bounds(limit, cursor))
        return page(rows, limit, ThreadSummary.model_validate)

    async def messages(
        self, thread_id: str, *, limit: int = 50, cursor: str | None = None, by: Principal
    ) -> Page[Message]:
        """The whole transcript, newest first."""
        await read_head(self.components.db, thread_id, inputs.principal(by))
        rows = await self.components.db.one(
            "list_messages", {"thread_id": thread_id, **bounds(limit, cursor)}
        )
        return page(rows, limit, Message.model_validate)

    async def history(self, thread_id: str, *, by: Principal) -> History:
        """The thread's runs, checkpoints and ledger entries, in order."""
        return await thread_history(self.components, thread_id, inputs.principal(by))

    async def run(self, run_id: str, *, by: Principal) -> Run:
        return await read_run(self.components.db, run_id, inputs.principal(by))

    async def proposal(self, proposal_id: str, *, by: Principal) -> Proposal:
        by, deps = inputs.principal(by), self.components.deps
        return proposal_view(deps, await deps.ledger.get(proposal_id, by), by)

    async def proposals(
        self,
        status: str | None = None,
        order_id: str | None = None,
        customer_id: str | None = None,
        *,
        limit: int = 50,
        cursor: str | None = None,
        by: Principal,
    ) -> Page[Proposal]:
        """Oldest first. A customer gets their own."""
        by, deps = inputs.principal(by), self.components.deps
        if customer_id is not None and not by.may_see(customer_id):
            return Page(items=[])
        owner = customer_id if by.is_staff else by.id
        filters = {"status": status, "order_id": order_id, "customer_id": owner}
        found = await deps.ledger.proposals(filters, limit, cursor)
        items = [proposal_view(deps, proposal, by) for proposal in found.items]
        return Page(items=items, next_cursor=found.next_cursor)

    async def entries(
        self,
        after: int | str | None = None,
        *,
        limit: int = 50,
        cursor: str | None = None,
        by: Principal,
    ) -> Page[Entry]:
        """Every change in the ledger after an entry's id. An empty page means none yet."""
        inputs.principal(by).require_staff("read the ledger")
        return await self.components.deps.ledger.entries(cursor or after, limit)

    async def events(
        self, thread_id: str, after: int = 0, follow: bool = False, *, by: Principal
    ) -> AsyncGenerator[Event, None]:
        """The events after an id. With `follow` it goes on waiting; leaving it cancels nothing."""
        db, first = self.components.db, position("after", after) or 0
        await read_head(db, thread_id, inputs.principal(by))
        async with aclosing(
            read_events(db, self.components.listener, thread_id, first, follow)
        ) as events:
            async for event in events:
                yield event
