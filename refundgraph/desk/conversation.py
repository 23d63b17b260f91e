"""Talking in a thread, stopping a run, and going on from saved state."""

from uuid import uuid4

from refundgraph.database.paging import position
from refundgraph.desk import calls
from refundgraph.desk.base import DeskBase
from refundgraph.desk.views import read_thread
from refundgraph.errors import InvalidInput, NotFound
from refundgraph.ledger import stopping
from refundgraph.runs.threads import read_head, read_run
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
from refundgraph.state.base import Principal, clean_id
from refundgraph.state.thread import Cancellation, Thread


class ConversationMethods(DeskBase):
    async def create_thread(self, customer_id: str | None = None, *, by: Principal) -> Thread:
        """Make an empty thread with a new id. `say` and `request` also begin one, under any id.

        A customer's thread is their own. Staff name its owner with `customer_id`; if they do not,
        it goes to the owner of the first order looked up in it, and no customer sees it until then.
        """
        by, thread_id = inputs.principal(by), uuid4().hex
        if customer_id not in (None, by.id):
            by.require_staff("begin a thread for another person")
            clean_id("The customer id", customer_id)
        owner = {"customer_id": customer_id}
        if not by.is_staff:
            owner = {"customer_id": by.id, "language": by.language}
        await self.components.db.one("create_thread", {"thread_id": thread_id, **owner})
        return await read_thread(self.components.deps, thread_id, by)

    async def say(
        self,
        thread_id: str,
        text: str,
        expected_state_version: int | None = None,
        wait: bool = True,
        *,
        by: Principal,
        idempotency_key: str | None = None,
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
            idempotency_key,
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
        idempotency_key: str | None = None,
    ) -> Thread:
        """Ask for a refund without a model. `lines` is quantities by id, or all that is left."""
        by = inputs.principal(by)
        request = inputs.request({"order_id": order_id, "lines": lines, "facts": facts}, by)
        start = Start(state_version=expected_state_version)
        return await calls.visit(
            self.components.runner, thread_id, request, by, start, wait, idempotency_key
        )

    async def reply(
        self, thread_id: str, text: str, *, by: Principal, idempotency_key: str | None = None
    ) -> Thread:
        """Write to the customer by hand, which takes the thread off the list for staff."""
        by = inputs.principal(by)
        by.require_staff("reply in a thread")
        said = inputs.said(text, by)
        said["role"] = "assistant"
        return await calls.visit(
            self.components.runner,
            thread_id,
            inputs.Reply(said),
            by,
            Start(),
            True,
            idempotency_key,
        )

    async def hand_back(self, thread_id: str, *, by: Principal) -> Thread:
        """End the staff's part: the thread leaves their queue, and the agents answer again."""
        by = inputs.principal(by)
        by.require_staff("hand a thread back")
        return await calls.visit(self.components.runner, thread_id, inputs.HandBack(), by, Start())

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
        idempotency_key: str | None = None,
    ) -> Thread:
        """Go on from saved state: repeat the pending step, or with `text` answer that instead.

        Of two callers who go on from one checkpoint, one gets `StateVersionConflict`.
        """
        by = inputs.principal(by)
        if expected_state_version is None:
            raise InvalidInput("expected_state_version is needed to go on.")
        visit = inputs.Continue() if text is None else inputs.UserMessage([inputs.said(text, by)])
        start = Start(clean_id("The checkpoint id", checkpoint_id), expected_state_version)
        return await calls.visit(
            self.components.runner, thread_id, visit, by, start, wait, idempotency_key
        )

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
        return await read_thread(self.components.deps, fork_id, by)

    async def save_fragment(self, run_id: str, seq: int, *, by: Principal) -> Thread:
        """Keep unpublished text, up to the delta `seq`, as the caller's own draft."""
        by, db = inputs.principal(by), self.components.db
        run = await read_run(db, run_id, by)
        fragment = {"thread_id": run.thread_id, "run_id": run_id, "seq": position("seq", seq)}
        if not await db.one(
            "save_fragment", {**fragment, "role": "staff" if by.is_staff else "user"}
        ):
            raise NotFound(f"Run {run_id!r} has no unpublished delta {seq} in the stream buffer.")
        return await read_thread(self.components.deps, run.thread_id, by)

    async def delete_draft(self, thread_id: str, message_id: str, *, by: Principal) -> Thread:
        """Delete a saved fragment. A published message is no draft, and staff's are staff's."""
        by, db = inputs.principal(by), self.components.db
        await read_head(db, thread_id, by)
        draft = {"thread_id": thread_id, "message_id": clean_id("The message id", message_id)}
        if not await db.one("delete_draft", {**draft, "by_staff": by.is_staff}):
            raise NotFound(f"Thread {thread_id!r} has no draft {message_id!r}.")
        return await read_thread(self.components.deps, thread_id, by)
