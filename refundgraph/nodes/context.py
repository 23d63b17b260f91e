"""One call of the graph: who is acting, and the thread's proposals as the ledger has them.

None of this is in the graph's state. It is read afresh at the door, so editing or replaying state
cannot change it.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast
from uuid import uuid4

from langgraph.config import get_stream_writer
from langgraph.runtime import Runtime

from refundgraph.database.pool import Outdated
from refundgraph.ledger.store import changed
from refundgraph.nodes.dependencies import Dependencies
from refundgraph.payments.paying import Clearance
from refundgraph.policy.balance import Listed
from refundgraph.runs.active import ActiveRun, Writer
from refundgraph.state.base import SYSTEM, Principal, storable
from refundgraph.state.graph import Context, MessageDict, State
from refundgraph.state.order import Order
from refundgraph.state.proposal import OPEN, RESERVED, OrderLedger, Proposal
from refundgraph.state.thread import Choice, MessageKind
from refundgraph.state.visibility import cited
from refundgraph.wording import Wording
from refundgraph.wording.choices import for_proposal
from refundgraph.wording.refunds import standing


class Evidence(NamedTuple):
    """An order and its earlier refunds, on their way from `load_order` to `assess`."""

    order: Order
    book: OrderLedger
    listing: asyncio.Task[Listed]


@dataclass(eq=False)
class RunContext:
    deps: Dependencies
    principal: Principal
    thread_id: str
    writer: Writer
    """The run, on our own checkpointer."""
    customer_id: str | None
    """The thread's owner, once it has one."""
    stopped: bool = False
    """Whether the run before this one was cancelled."""
    language: str | None = None
    """The customer's language tag."""
    needs_person: str | None = None
    """Why the thread is in the staff's queue, if it is."""
    with_person: bool = False
    """Whether a person has the conversation, so that the agents keep out."""
    told: dict[str, int] = field(default_factory=dict)
    proposals: dict[str, Proposal] = field(default_factory=dict)
    """The latest few, and all that are open or unsettled; oldest first."""
    tried: set[str] = field(default_factory=set)
    """Approvals that could not be checked in this turn."""
    checked: set[str] = field(default_factory=set)
    sent: set[str] = field(default_factory=set)
    exception: str | None = None
    """A supervisor's reason to set the policy aside for this call's request."""
    amount_minor: int | None = None
    """The amount that the exception names, if it does."""
    evidence: Evidence | None = None
    clearance: Clearance | None = None
    paused: bool = False

    @staticmethod
    def of(runtime: Runtime[Context]) -> "RunContext":
        """The context of the call that a node or an edge is running in."""
        return cast(RunContext, runtime.context)

    @property
    def wording(self) -> Wording:
        return self.deps.wordings.get(self.language)

    @property
    def run(self) -> ActiveRun | None:
        return self.writer if isinstance(self.writer, ActiveRun) else None

    @property
    def hosted(self) -> bool:
        return self.run is None

    def having(self, status: str) -> list[Proposal]:
        return [p for p in self.proposals.values() if p.status == status]

    @property
    def news(self) -> list[Proposal]:
        return [p for p in self.proposals.values() if p.status != "paying" and self._is_untold(p)]

    @property
    def payable(self) -> list[Proposal]:
        now = self.deps.ledger.clock()
        return [p for p in self.proposals.values() if p.is_payable(now) and p.id not in self.tried]

    @property
    def unchecked(self) -> list[Proposal]:
        """What no sweep may have seen to: unsettled payments, and proposals past their time."""
        now = self.deps.ledger.clock()
        return [
            p
            for p in self.proposals.values()
            if p.id not in self.checked
            and (
                p.has_expired(now) if p.status in OPEN else p.status in RESERVED and not p.in_flight
            )
        ]

    def learn(self, proposals: Iterable[Proposal]) -> None:
        """Keep the newer state of those that belong to this thread."""
        for proposal in proposals:
            if (proposal.thread_id, proposal.hosted) != (self.thread_id, self.hosted):
                continue
            known = self.proposals.get(proposal.id)
            if known is None or known.revision <= proposal.revision:
                self.proposals[proposal.id] = proposal
                self.told.setdefault(proposal.id, 0)

    def adopt(self, customer_id: str) -> None:
        """Give the thread its owner, for good."""
        self.customer_id = customer_id
        if self.run:
            self.run.thread_fields["customer_id"] = customer_id

    def remembered(self) -> State:
        """What state has to carry for us on a host's checkpointer, where there is no thread row."""
        return {"told": dict(self.told)} if self.hosted else {}

    def say(
        self,
        text: str,
        kind: MessageKind = "text",
        citations: Iterable[str] = (),
        choices: Iterable[Choice] = (),
    ) -> MessageDict:
        """A message for the node to return. It is published with that step's checkpoint."""
        message_id = None
        if self.run:
            message_id, self.run.stream.message_id = self.run.stream.message_id, None
        return self._publish(message_id or uuid4().hex, text, kind, list(citations), None, choices)

    def with_news(self, update: State) -> State:
        """A node's update, followed by all that has changed in the ledger."""
        if not (told := [self.tell(proposal) for proposal in self.news]):
            return update
        return {**update, "messages": [*update.get("messages", []), *told], **self.remembered()}

    def tell(self, proposal: Proposal) -> MessageDict:
        """Publish a change to a proposal. Each is told once, under an id of its own."""
        self.told[proposal.id] = proposal.notice
        if self.run:
            self.run.this_step.rows["mark_told"].append((proposal.id, proposal.notice))
        if proposal.status in ("failed", "needs_review"):
            self.call_person(f"refund_{proposal.status}")
        kind, text = standing(self.wording, proposal)
        citations = cited(proposal) if kind in ("proposal", "receipt") else []
        message_id, choices = (
            f"{proposal.id}.{proposal.notice}",
            for_proposal(self.wording, proposal),
        )
        return self._publish(message_id, text, kind, citations, proposal.id, choices)

    def remind(self, proposal: Proposal, choices: Iterable[Choice] = ()) -> MessageDict:
        """Say again where a proposal stands. It is not a second receipt."""
        _, text = standing(self.wording, proposal)
        kind: MessageKind = "proposal" if proposal.status == "awaiting_approval" else "status"
        choices = list(choices) or for_proposal(self.wording, proposal)
        return self._publish(uuid4().hex, text, kind, cited(proposal), proposal.id, choices)

    def delta(self, text: str) -> None:
        """Provisional text, while waiting on a model."""
        if text:
            get_stream_writer()({"type": "message.delta", "text": text})
            if self.run:
                self.run.stream.add(text)

    def call_person(self, reason: str) -> None:
        """Put the thread in the staff's queue. The agents go on answering."""
        self._set_person(reason, self.with_person)

    def hand_over(self, reason: str | None) -> None:
        """Give the conversation to a person. With a reason, it joins the staff's queue."""
        self._set_person(reason, True)

    def hand_back(self) -> None:
        """Give the conversation back to the agents, and take it out of the staff's queue."""
        self._set_person(None, False)

    def _set_person(self, needs_person: str | None, with_person: bool) -> None:
        self.needs_person, self.with_person = needs_person, with_person
        if self.run:
            self.run.thread_fields.update(needs_person=needs_person, with_person=with_person)

    async def withdraw(self, proposal: Proposal, reason: str) -> None:
        """Close an open proposal as `withdrawn` or `corrected`, unless it is claimed first."""
        ledger = self.deps.ledger
        while proposal.status in OPEN:
            change = changed(proposal, "stale", reason, by=self.principal.id)
            with suppress(Outdated):
                await self.writer.commit(ledger.write(None, change))
                proposal = change.proposal
                break
            proposal = await ledger.get(proposal.id, SYSTEM)
        self.learn([proposal])

    def _is_untold(self, proposal: Proposal) -> bool:
        return (proposal.untold or self.hosted) and proposal.notice > self.told[proposal.id]

    def _publish(
        self,
        message_id: str,
        text: str,
        kind: MessageKind,
        citations: list[str],
        proposal_id: str | None = None,
        choices: Iterable[Choice] = (),
    ) -> MessageDict:
        said: MessageDict = {
            "id": message_id,
            "role": "assistant",
            "content": storable(text),
            "kind": kind,
        }
        if citations:
            said["citations"] = citations
        if choices := list(choices):
            said["choices"] = cast(Any, [c.model_dump(exclude_none=True) for c in choices])
        if proposal_id:
            said["proposal_id"] = proposal_id
        if self.run:
            self.run.publish(said, "assistant")
        return said
