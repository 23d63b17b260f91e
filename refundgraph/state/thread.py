"""A conversation, and the runs that advance it."""

from datetime import datetime
from typing import Literal

from pydantic import computed_field

from refundgraph.state.base import Principal, Record
from refundgraph.state.proposal import Proposal

MessageKind = Literal["text", "question", "proposal", "declined", "status", "receipt", "fragment"]
RunStatus = Literal[
    "running", "cancel_requested", "cancelling", "completed", "waiting", "cancelled", "failed"
]

LIVE = frozenset({"running", "cancel_requested", "cancelling"})


class Choice(Record):
    """One answer that a message offers. Saying its text, or its number from 1, picks it."""

    id: str
    """What it means, such as `yes`, `person` or `order:4821`."""
    text: str
    """What the person is shown."""
    quantity: int | None = None
    """On a `line:` choice, the most units that can be picked."""


class Message(Record):
    """One entry of a thread's transcript."""

    message_id: str
    role: Literal["user", "assistant", "staff"]
    kind: MessageKind
    text: str
    citations: list[str]
    """The policy passages that it rests on."""
    choices: list[Choice] = []
    """The answers that it offers."""
    idempotency_key: str | None = None
    """The key that it was sent with, by which its sender can see that it arrived."""
    proposal_id: str | None
    state_version: int
    publication_status: Literal["published", "draft"]
    run_id: str | None
    checkpoint_id: str
    created_at: datetime


class Operation(Record):
    """What a run is waiting for."""

    kind: Literal["model_generation", "order_lookup", "policy_search", "refund_lookup", "payment"]
    operation_id: str


class PendingStep(Record):
    step: str
    input_hash: str


class CancelledGeneration(Record):
    discarded_stream_chars: int
    resume_policy: Literal["regenerate_pending_step"] = "regenerate_pending_step"


class Run(Record):
    run_id: str
    thread_id: str
    status: RunStatus
    started_by: Principal
    started_at: datetime
    ended_at: datetime | None
    state_version: int
    cancel_requested_at: datetime | None
    cancel_reason: str | None
    cancelled_by: Principal | None
    published_message_id: str | None
    active_operation: Operation | None
    resume_checkpoint_id: str | None
    completed_steps: list[str]
    pending: PendingStep | None
    cancelled_generation: CancelledGeneration | None
    error: str | None
    """Why a run failed."""

    def may_be_cancelled_by(self, by: Principal) -> bool:
        return by.is_staff or not self.started_by.is_staff


class Cancellation(Record):
    run_id: str
    status: RunStatus
    accepted_state_version: int
    resume_checkpoint_id: str | None
    published_message_id: str | None
    payment: Literal["none", "held", "handed_to_provider"]


class Event(Record):
    """Durable events count up from 1 in each thread. A delta has the id of the one before it."""

    id: int
    type: Literal[
        "run.started", "message.delta", "message.published",
        "run.cancel_requested", "run.cancelled", "run.finished",
    ]  # fmt: skip
    run_id: str
    state_version: int | None = None
    message_id: str | None = None
    seq: int | None = None
    text: str | None = None
    choices: list[Choice] | None = None
    checkpoint_id: str | None = None
    resume_checkpoint_id: str | None = None
    status: RunStatus | None = None


class ThreadSummary(Record):
    thread_id: str
    customer_id: str | None
    state_version: int
    checkpoint_id: str | None
    last_event_id: int
    needs_person: str | None
    """Why staff should look at this thread, until one of them replies."""
    with_person: bool = False
    """Whether a person has the conversation. The agents keep out until it is handed back."""
    language: str | None = None
    """Its customer's language tag, which chooses the shop's wording."""
    hosted_thread_id: str | None = None
    """The host's id for the conversation, if a host's graph keeps it and it needed a person."""
    updated_at: datetime


class Thread(ThreadSummary):
    messages: list[Message]
    """The latest page, oldest first."""
    earlier_cursor: str | None
    """For `Desk.messages`, if there is more before that page."""
    proposals: list[Proposal]
    run: Run | None
    allowed_actions: list[str]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def proposal(self) -> Proposal | None:
        """The newest proposal."""
        return self.proposals[-1] if self.proposals else None
