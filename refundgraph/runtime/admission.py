"""The door's work: check the caller, record a decision, and make the graph's real input.

LangGraph stores a call's input before any node can refuse it, so all of this comes first.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langgraph.checkpoint.base import CheckpointTuple

from refundgraph.checkpointing.saver import RunSaver, next_steps
from refundgraph.database.pool import Call
from refundgraph.errors import (
    Forbidden,
    InvalidInput,
    NotFound,
    ProposalClosed,
    RefundGraphError,
    ThreadBusy,
)
from refundgraph.ledger.decisions import decide
from refundgraph.ledger.store import no_proposal, thread_query
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dependencies import Dependencies
from refundgraph.reader.consent import is_consent
from refundgraph.runs.active import Writer
from refundgraph.runs.leases import Leases
from refundgraph.runs.threads import Head, no_thread
from refundgraph.runtime.inputs import (
    Continue,
    GraphInput,
    HandBack,
    Reply,
    SyncLedger,
    UserMessage,
)
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.graph import Answer, Draft, Request, State
from refundgraph.state.proposal import HOLDING, Proposal

LATEST_PROPOSALS = 5
LATEST_HOSTED_PROPOSALS = 50

_KEPT = State.__annotations__.keys() - {"messages", "task"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Admitted:
    ctx: RunContext
    input: State | None
    head: CheckpointTuple | None = None


@dataclass(frozen=True)
class Start:
    """Where a call says that it starts from."""

    checkpoint_id: str | None = None
    state_version: int | None = None
    travels: bool = False
    """Whether the checkpoint may be an earlier one: LangGraph's time travel."""
    dead_run_id: str | None = None


@dataclass(frozen=True)
class Admission:
    deps: Dependencies
    saver: RunSaver
    leases: Leases

    async def record(
        self, answer: Answer, by: Principal, thread: tuple[str, bool] | None = None
    ) -> tuple[Proposal, list[Any]]:
        """Record a decision, and read its thread in the same statement.

        `thread` is the thread id that the answer came through, and whether it is a host's.
        """
        try:
            by.require_staff("decide a refund")
            proposal = await self.deps.ledger.get(answer.proposal_id, by)
            if thread not in (None, (proposal.thread_id, proposal.hosted)):
                raise no_proposal(answer.proposal_id)
            rules = (await self.deps.policy.current()).rules
            reads = [] if proposal.hosted else self._reads(proposal.thread_id)
            decided, *rows = await decide(self.deps.ledger, rules, proposal, answer, by, *reads)
        except RefundGraphError as error:
            log.info(
                "Refused %s to %s %r: %s", by.id, answer.decision, answer.proposal_id, error.code
            )
            raise
        return decided, rows

    async def to_own_thread(
        self, thread_id: str, given: GraphInput, by: Principal, start: Start = Start()
    ) -> Admitted:
        if isinstance(given, Answer):
            self._check_start(thread_id, await self._read(thread_id), given, by, start)
            await self._addressed(thread_id, start)
            return await self.once_decided(
                *await self.record(given, by, (thread_id, False)), by, start
            )
        rows = await self._read(thread_id)
        head = self._check_start(thread_id, rows, given, by, start)
        addressed = await self._addressed(thread_id, start)
        if not start.travels and start.checkpoint_id not in (None, head.checkpoint_id):
            raise head.conflict(start.checkpoint_id)
        if start.state_version not in (None, head.state_version):
            raise head.conflict(start.checkpoint_id)
        return await self._open(head, rows, given, by, start, addressed)

    async def once_decided(
        self, proposal: Proposal, rows: list[Any], by: Principal, start: Start = Start()
    ) -> Admitted:
        """Wake the thread of a proposal that `record` has just returned."""
        head = Head.of(proposal.thread_id, rows[0])
        addressed = await self._addressed(head.thread_id, start)
        admitted = await self._open(head, rows, SyncLedger(), by, start, addressed)
        admitted.ctx.learn([] if proposal.id in admitted.ctx.proposals else [proposal])
        return admitted

    async def to_hosted_thread(
        self,
        thread_id: str,
        given: GraphInput,
        by: Principal,
        state: State,
        paused: bool,
        nested: bool,
    ) -> Admitted:
        """With no thread row, the owner and what the thread has been told are kept in state."""
        owner, db = state.get("customer_id"), self.deps.ledger.db
        is_new = "task" not in state and owner is None
        if not (is_new or by.may_see(owner)) or (
            not state and isinstance(given, Continue | Answer)
        ):
            raise no_thread(thread_id)
        ctx = RunContext(
            self.deps, by, thread_id, Writer(db), owner, told=dict(state.get("told", {}))
        )
        ctx.language = state.get("language")
        if isinstance(given, Answer):
            await self.record(given, by, (thread_id, True))
        (rows,) = await db.call(
            thread_query(thread_id, hosted=True, latest=LATEST_HOSTED_PROPOSALS)
        )
        # Two hosts may use the same thread id, so only what this state has proposed is taken in.
        known = [row for row in rows if row["origin"] in ctx.told and row["customer_id"] == owner]
        ctx.learn(map(Proposal.model_validate, known))
        # A host hands a subgraph its old input again, under whoever resumes.
        if not nested and isinstance(given, UserMessage):
            given = await self._approve_on_plain_yes(ctx, given, state, has_seen=False)
        return Admitted(ctx, await self._input(ctx, given, state, paused))

    def _reads(self, thread_id: str) -> list[Call]:
        return [
            Head.query(thread_id),
            self.saver.query(thread_id),
            thread_query(thread_id, hosted=False, latest=LATEST_PROPOSALS),
        ]

    async def _read(self, thread_id: str) -> list[Any]:
        return await self.saver.db.call_batched(*self._reads(thread_id))

    def _check_start(
        self, thread_id: str, rows: list[Any], given: GraphInput, by: Principal, start: Start
    ) -> Head:
        head = Head.of(thread_id, rows[0])
        may_be_first = isinstance(given, UserMessage | Request) and start.checkpoint_id is None
        if not (may_be_first and head.is_unclaimed):
            head.require_visible(by)
        return head

    async def _addressed(self, thread_id: str, start: Start) -> CheckpointTuple | None:
        if start.checkpoint_id is None:
            return None
        query = self.saver.query(thread_id, start.checkpoint_id)
        if saved := await self.saver.db.one(*query):
            return self.saver.loaded(saved)
        raise NotFound(f"Thread {thread_id!r} has no checkpoint {start.checkpoint_id!r}.")

    async def _open(
        self,
        head: Head,
        rows: list[Any],
        given: GraphInput,
        by: Principal,
        start: Start,
        addressed: CheckpointTuple | None,
    ) -> Admitted:
        if head.busy:
            raise ThreadBusy(f"Thread {head.thread_id!r} is in the middle of a turn.")
        saved = rows[1] and self.saver.loaded(rows[1])
        run = self.leases.new_run(head, by, start.dead_run_id)
        ctx = RunContext(self.deps, by, head.thread_id, run, head.customer_id, head.stopped)
        ctx.language, ctx.needs_person = head.language, head.needs_person
        ctx.with_person = head.with_person
        ctx.learn(map(Proposal.model_validate, rows[2]))
        state: Any = {}
        if origin := addressed or saved:
            state, run.next_steps = (
                origin.checkpoint["channel_values"],
                next_steps(origin.checkpoint),
            )
        elif isinstance(given, Continue):
            given = SyncLedger()
        if not start.travels and isinstance(given, UserMessage):
            has_seen = start.state_version is not None
            given = await self._approve_on_plain_yes(ctx, given, state, has_seen=has_seen)
        paused = run.next_steps == ["await_approval"]
        input = await self._input(ctx, given, state, paused)
        if origin and input and isinstance(given, UserMessage):
            # New input makes LangGraph drop a lookup that had finished beside a stopped step.
            finished: Any = {
                key: value for _, key, value in origin.pending_writes or [] if key in _KEPT
            }
            input = {**finished, **input}
        return Admitted(ctx, input, saved)

    async def _approve_on_plain_yes(
        self, ctx: RunContext, given: UserMessage, state: State, *, has_seen: bool
    ) -> UserMessage:
        """A plain yes approves if it directly answers the one waiting proposal, by right.

        `has_seen` is whether the caller named the version that they saw. If not, and an earlier
        proposal has come to nothing, the yes may be meant for that one.
        """
        waiting = ctx.having("awaiting_approval")
        if not (ctx.principal.is_staff and len(waiting) == 1):
            return given
        last = next(reversed(state.get("messages", [])), None)
        is_direct = last and last["kind"] == "proposal" and last.get("proposal_id") == waiting[0].id
        is_theirs = waiting[0].requested_by == ctx.principal.id
        is_alone = all(p in waiting or p.status in HOLDING for p in ctx.proposals.values())
        is_yes = all(is_consent(said["content"]) for said in given.messages)
        if is_direct and is_yes and (has_seen or is_theirs or is_alone):
            answer = Answer(proposal_id=waiting[0].id, decision="approve")
            with suppress(Forbidden, InvalidInput, ProposalClosed):
                proposal, _ = await self.record(answer, ctx.principal)
                ctx.learn([proposal])
                return UserMessage(given.messages, is_approval=True)
        return given

    async def _input(
        self, ctx: RunContext, given: GraphInput, state: State, paused: bool
    ) -> State | None:
        """None lets the graph go on from where it stands."""
        if isinstance(given, Continue) or (paused and isinstance(given, Answer | SyncLedger)):
            return None
        by, input = ctx.principal, State(task=None, messages=[])
        if ctx.customer_id is None and not by.is_staff:
            ctx.adopt(by.id)
        if ctx.customer_id != state.get("customer_id"):
            input["customer_id"] = ctx.customer_id
        if not by.is_staff and by.language not in (None, ctx.language):
            ctx.language = input["language"] = by.language
            if ctx.run:
                ctx.run.thread_fields["language"] = by.language
        if isinstance(given, Request):
            input["task"], input["draft"] = "request", await self._draft(given, by)
            if given.exception is not None:
                ctx.exception = clean_text("The reason", given.exception)
                ctx.amount_minor = given.amount_minor
        elif isinstance(given, UserMessage):
            input["task"] = None if given.is_approval else "message"
            input["messages"] = given.messages
            if ctx.with_person and not by.is_staff:
                ctx.call_person(ctx.needs_person or "customer_wrote")
        elif isinstance(given, Reply):
            input["messages"] = [given.said]
            ctx.hand_over(None)
        elif isinstance(given, HandBack):
            ctx.hand_back()
        if ctx.run:
            for said in input.get("messages", []):
                ctx.run.publish(said, "staff" if by.is_staff else "user")
        return input

    async def _draft(self, request: Request, by: Principal) -> Draft:
        known = self.deps.policy.latest.rules.facts
        facts = request.facts or {}
        if facts.keys() - known.keys():
            known = (await self.deps.policy.current()).rules.facts
        if unknown := facts.keys() - known.keys():
            names = ", ".join(known) or "none"
            raise InvalidInput(f"facts: the policy has no fact {min(unknown)!r}; it has {names}.")
        return Draft(
            id=uuid4().hex,
            order_id=request.order_id,
            lines=request.lines,
            facts={
                name: {"value": value, "words": "", "who": by.id} for name, value in facts.items()
            },
            requested_by=by.id,
            requested_at=self.deps.ledger.clock().isoformat(),
        )
