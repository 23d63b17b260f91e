"""The product's methods. Each takes `by`, the acting person, unless it says otherwise."""

import os
from collections.abc import AsyncGenerator, Generator, Iterable
from contextlib import AsyncExitStack, aclosing
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Self
from uuid import uuid4

from langgraph.types import Checkpointer

from refundgraph.database.paging import bounds, page, position
from refundgraph.database.pool import Refused
from refundgraph.desk import assembly, calls
from refundgraph.desk.history import thread_history
from refundgraph.desk.views import proposal_view, read_thread
from refundgraph.errors import InvalidInput, NotFound, ThreadBusy, Unavailable
from refundgraph.graph import compiled
from refundgraph.graph.compiled import Identify, RefundGraph
from refundgraph.ledger import decisions, stopping
from refundgraph.payments.audit import Audit, audit
from refundgraph.runs.events import read_events
from refundgraph.runs.threads import read_head, read_run
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
from refundgraph.runtime.sweep import Swept
from refundgraph.settings import Settings
from refundgraph.state.base import Page, Principal, clean_id, clean_text
from refundgraph.state.history import History
from refundgraph.state.proposal import Entry, Proposal
from refundgraph.state.thread import Cancellation, Event, Message, Run, Thread, ThreadSummary

if TYPE_CHECKING:
    from refundgraph.adapters.imported import Imported

PRUNE_BATCH = 200


class AsyncDesk:
    """Use as `async with AsyncDesk.open() as desk`, or await it and call `close`."""

    def __init__(self, settings: Settings, *, scratch: bool):
        self.settings = settings
        self._scratch = scratch
        self._stack = AsyncExitStack()
        self._components: assembly.Components | None = None

    @classmethod
    def open(cls, **settings: Any) -> Self:
        """Each setting comes by keyword, else from `REFUNDGRAPH_<NAME>`."""
        read = Settings.read(settings, environment=True)
        assembly.check(read)
        return cls(read, scratch=False)

    @classmethod
    def demo(cls, **settings: Any) -> Self:
        """A fresh sample shop, in a database that goes when the desk closes. No environment."""
        read = Settings.read(settings, environment=False)
        if read.payments == "stripe":
            raise InvalidInput("payments: a demo's ledger is thrown away, so it cannot use Stripe.")
        return cls(read, scratch=True)

    async def __aenter__(self) -> Self:
        if self._components is None:
            async with AsyncExitStack() as stack:
                self._components = await assembly.assemble(
                    self.settings, stack, scratch=self._scratch
                )
                self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def close(self) -> None:
        """Finish the payments under way. Runs that cannot end now are left to a sweep."""
        await self._stack.aclose()
        self._components = None

    @property
    def components(self) -> assembly.Components:
        """The insides, for the service and the command line. Not a stable interface."""
        if self._components is None:
            raise Unavailable("The desk is not open.")
        return self._components

    @property
    def graph(self) -> RefundGraph:
        """The compiled graph, on the desk's own checkpointer."""
        return self.components.graph

    def build_graph(
        self, checkpointer: Checkpointer = None, *, identify: Identify = compiled.identify
    ) -> RefundGraph:
        """The graph on a host's checkpointer, or on none for a subgraph or a LangGraph server."""
        return RefundGraph.build(self.components.runner, checkpointer, identify)

    # Conversation

    async def create_thread(self, *, by: Principal) -> Thread:
        """An empty thread with a new id. `say` and `request` also begin one, under any name."""
        by, thread_id = inputs.principal(by), uuid4().hex
        owner = None if by.is_staff else by.id
        await self.components.db.one(
            "create_thread", {"thread_id": thread_id, "customer_id": owner}
        )
        return await self.thread(thread_id, by=by)

    async def say(
        self,
        thread_id: str,
        text: str,
        expected_state_version: int | None = None,
        wait: bool = True,
        *,
        by: Principal,
    ) -> Thread:
        """Add a message and run a turn. With `wait=False`, return once the run is stored."""
        by = inputs.principal(by)
        start = Start(state_version=expected_state_version)
        return await calls.visit(
            self.components.runner,
            thread_id,
            inputs.UserMessage([inputs.said(text, by)]),
            by,
            start,
            wait,
        )

    async def request(
        self,
        thread_id: str,
        order_id: str,
        lines: dict[str, int] | None = None,
        facts: dict[str, bool] | None = None,
        *,
        by: Principal,
        expected_state_version: int | None = None,
        wait: bool = True,
    ) -> Thread:
        """Ask for a refund without a model. `lines` is quantities by id, or all that is left."""
        by = inputs.principal(by)
        request = inputs.request({"order_id": order_id, "lines": lines, "facts": facts}, by)
        start = Start(state_version=expected_state_version)
        return await calls.visit(self.components.runner, thread_id, request, by, start, wait)

    async def reply(self, thread_id: str, text: str, *, by: Principal) -> Thread:
        """Write to the customer by hand, which takes the thread off the list for staff."""
        by = inputs.principal(by)
        by.require_staff("reply in a thread")
        said = inputs.said(text, by)
        said["role"] = "assistant"
        return await calls.visit(self.components.runner, thread_id, inputs.Reply(said), by, Start())

    # Decisions

    async def approve(
        self, proposal_id: str, confirmed: Iterable[str] = (), wait: bool = True, *, by: Principal
    ) -> Proposal:
        """Approve one exact proposal, and return it after the first attempt to pay it.

        The first decision stands: approving again returns the result, and approving what was
        rejected, has expired or was replaced is `ProposalClosed`. If the thread is in the middle
        of a turn, the decision is recorded at once and paid when that turn ends.
        """
        checks = [confirmed] if isinstance(confirmed, str) else confirmed
        answer = {"proposal_id": proposal_id, "decision": "approve", "confirmed": checks}
        return await calls.decide(self.components.runner, answer, by, wait)

    async def reject(self, proposal_id: str, reason: str = "", *, by: Principal) -> Proposal:
        """Only staff ever see the reason. Too late once the proposal is approved."""
        reason = clean_text("The reason", reason, required=False)
        answer = {"proposal_id": proposal_id, "decision": "reject", "reason": reason}
        return await calls.decide(self.components.runner, answer, by, wait=True)

    async def amend(
        self, proposal_id: str, amount_minor: int, reason: str, *, by: Principal
    ) -> Proposal:
        """Replace an open proposal by a new one for less, which then awaits approval."""
        by, deps = inputs.principal(by), self.components.deps
        rules = (await deps.policy.current()).rules
        new = await decisions.amend(deps.ledger, rules, proposal_id, amount_minor, reason, by)
        return await calls.told(self.components.runner, new, by)

    async def grant(
        self,
        thread_id: str,
        order_id: str,
        reason: str,
        lines: dict[str, int] | None = None,
        *,
        by: Principal,
    ) -> Thread:
        """A supervisor's exception to the policy. It is a proposal like any other."""
        by, reason = inputs.principal(by), clean_text("The reason", reason)
        request = inputs.request({"order_id": order_id, "lines": lines, "exception": reason}, by)
        return await calls.visit(self.components.runner, thread_id, request, by, Start())

    async def resolve(
        self,
        proposal_id: str,
        paid: bool,
        note: str,
        reference: str | None = None,
        *,
        by: Principal,
    ) -> Proposal:
        """A supervisor settles `needs_review`. Unpaid needs a fresh lookup and a quiet hour."""
        by, settler = inputs.principal(by), self.components.deps.settler
        return await calls.told(
            self.components.runner,
            await settler.resolve(proposal_id, paid, note, reference, by),
            by,
        )

    # Stopping and going on

    async def cancel(
        self,
        run_id: str,
        reason: str = "user_requested",
        expected_state_version: int | None = None,
        *,
        by: Principal,
    ) -> Cancellation:
        """Stop a run, from any process, and learn whether money moved.

        A live run becomes `cancel_requested` and can write nothing more; if its claim won the
        race it is `cancelling` until the provider's answer is recorded. A run whose lease has run
        out is `cancelled` at once. A run that has ended, or was cancelled before, keeps its status.

        In every case the thread's unclaimed approvals are voided, so `payment="none"` means that
        nothing is paid there without a new decision.
        """
        by, ledger = inputs.principal(by), self.components.deps.ledger
        return await stopping.cancel(ledger, run_id, reason, expected_state_version, by)

    async def resume(
        self,
        thread_id: str,
        checkpoint_id: str,
        expected_state_version: int,
        text: str | None = None,
        wait: bool = True,
        *,
        by: Principal,
    ) -> Thread:
        """Go on from saved state: repeat the pending step, or with `text` answer that instead.

        Of two callers who go on from one checkpoint, one gets `StateVersionConflict`.
        """
        by = inputs.principal(by)
        if expected_state_version is None:
            raise InvalidInput("expected_state_version is needed to go on.")
        visit = inputs.Continue() if text is None else inputs.UserMessage([inputs.said(text, by)])
        start = Start(clean_id("The checkpoint id", checkpoint_id), expected_state_version)
        return await calls.visit(self.components.runner, thread_id, visit, by, start, wait)

    async def fork(self, thread_id: str, checkpoint_id: str, *, by: Principal) -> Thread:
        """A new thread with the owner and the conversation up to a checkpoint, and no proposal."""
        by, db, fork_id = inputs.principal(by), self.components.db, uuid4().hex
        await read_head(db, thread_id, by)
        source = {
            "thread_id": thread_id,
            "checkpoint_id": clean_id("The checkpoint id", checkpoint_id),
        }
        if not await db.one("fork_thread", {**source, "fork_id": fork_id}):
            raise NotFound(f"Thread {thread_id!r} has no checkpoint {checkpoint_id!r}.")
        return await self.thread(fork_id, by=by)

    async def save_fragment(self, run_id: str, seq: int, *, by: Principal) -> Thread:
        """Keep unpublished text, up to the delta `seq`, as the caller's own draft."""
        by, db = inputs.principal(by), self.components.db
        run = await read_run(db, run_id, by)
        fragment = {"thread_id": run.thread_id, "run_id": run_id, "seq": position("seq", seq)}
        if not await db.one(
            "save_fragment", {**fragment, "role": "staff" if by.is_staff else "user"}
        ):
            raise NotFound(f"Run {run_id!r} has no unpublished delta {seq} in the stream buffer.")
        return await self.thread(run.thread_id, by=by)

    async def delete_draft(self, thread_id: str, message_id: str, *, by: Principal) -> Thread:
        """Delete a saved fragment. A published message is no draft, and staff's are staff's."""
        by, db = inputs.principal(by), self.components.db
        await read_head(db, thread_id, by)
        draft = {"thread_id": thread_id, "message_id": clean_id("The message id", message_id)}
        if not await db.one("delete_draft", {**draft, "by_staff": by.is_staff}):
            raise NotFound(f"Thread {thread_id!r} has no draft {message_id!r}.")
        return await self.thread(thread_id, by=by)

    # Reading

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

    # Operations

    async def sweep(self) -> Swept:
        """Do all that is due: take over dead runs, pay, settle, expire, tell and purge."""
        return await self.components.sweeper.sweep()

    async def recheck(self, payment_references: Iterable[str]) -> None:
        """Look again, now, at our refunds of these payments. For webhooks, so it takes no `by`."""
        references = [clean_id("A payment reference", ref) for ref in payment_references]
        due = {"references": references, "at": self.settings.clock()}
        for proposal_id in await self.components.db.one("hasten_checks", due):
            await self.components.sweeper.reconcile(proposal_id)

    async def audit(self, *, by: Principal) -> Audit:
        """Compare the ledger with the provider's own records, and list every difference."""
        inputs.principal(by).require_staff("audit the ledger")
        return await audit(self.components.db, self.components.deps.lookups)

    async def import_orders(self, /, path: str | os.PathLike[str], **options: Any) -> "Imported":
        """Store all of a file's orders, or none, for `orders="imported"`. Takes no `by`."""
        from refundgraph.adapters.imported import import_orders

        options = {"timezone": str(self.components.deps.policy.latest.rules.timezone), **options}
        return await import_orders(self.components.db, path, **options)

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
